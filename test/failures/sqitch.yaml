program: Sqitch 1.3.1, from Debian
language: Perl
failures:
  - mistake: a wrong host
    command: [sqitch, deploy, 'db:pg://shop@demo-db/shop']
    env: {PGPASSWORD: right-password}
    files:
      /app/sqitch.plan: |
        %syntax-version=1.0.0
        %project=shop

        users 2024-01-01T00:00:00Z Demo <demo@example.com> # users
      /app/sqitch.conf: |
        [core]
          engine = pg
        [user]
          name = Demo
          email = demo@example.com
    log: |
      could not translate host name "demo-db" to address: Name or service not known
    decisive: could not translate host name "demo-db"
    setting: {arg: 2}
  - mistake: a misspelt command
    rejected: true
    command: [sqitch, deplyo, 'db:pg://shop@demo-postgresql/shop']
    env: {PGPASSWORD: right-password}
    files:
      /app/sqitch.plan: |
        %syntax-version=1.0.0
        %project=shop

        users 2024-01-01T00:00:00Z Demo <demo@example.com> # users
      /app/sqitch.conf: |
        [core]
          engine = pg
        [user]
          name = Demo
          email = demo@example.com
    log: |
      "deplyo" is not a valid command
      "db:pg://shop@demo-postgresql/shop" is not a valid command
      Name
          sqitchcommands - List of common sqitch commands

      Usage
            sqitch [--etc-path | --help | --man | --version]
            sqitch <command> [--chdir <path>] [--no-pager] [--quiet] [--verbose]
                   [<command-options>] [<args>]

      Common Commands
          The most commonly used sqitch commands are:

            add        Add a new change to the plan
            bundle     Bundle a Sqitch project for distribution
            checkout   Revert, checkout another VCS branch, and re-deploy changes
            config     Get and set local, user, or system options
            deploy     Deploy changes to a database
            engine     Manage database engine configuration
            help       Display help information about Sqitch commands
            init       Initialize a project
            log        Show change logs for a database
            plan       Show the contents of a plan
            rebase     Revert and redeploy database changes
            revert     Revert changes from a database
            rework     Duplicate a change in the plan and revise its scripts
            show       Show information about changes and tags, or change script contents
            status     Show the current deployment status of a database
            tag        Add or list tags in the plan
            target     Manage target database configuration
            upgrade    Upgrade the registry to the current version
            verify     Verify changes to a database

          See "sqitch help <command>" or "sqitch help <concept>" to read about a
          specific command or concept. See "sqitch help --guide" for a list of
          conceptual guides.
    decisive: '"deplyo" is not a valid command'
    setting: {arg: 1}
