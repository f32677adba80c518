program: Composer 2.5, from Debian
language: PHP
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [composer, dump-autoload, --optimise]
    env: {COMPOSER_ALLOW_SUPERUSER: '1'}
    files:
      /app/composer.json: |
        {
          "name": "demo/shop",
          "require": {
            "php": ">=8.1"
          },
          "scripts": {
            "migrate": "php migrate.php"
          }
        }
    log: |
      Unable to locate a valid CA certificate file. You must set a valid 'cafile' option.
      A valid CA certificate file is required for SSL/TLS protection.
      You can disable this error, at your own risk, by setting the 'disable-tls' option to true.

                                                 
        The "--optimise" option does not exist.  
                                                 

      dump-autoload [-o|--optimize] [-a|--classmap-authoritative] [--apcu] [--apcu-prefix APCU-PREFIX] [--dev] [--no-dev] [--ignore-platform-req IGNORE-PLATFORM-REQ] [--ignore-platform-reqs] [--strict-psr]
    decisive: The "--optimise" option does not exist
    setting: {arg: 2}
  - mistake: a bad syntax
    rejected: true
    command: [composer, run-script, migrate]
    env: {COMPOSER_ALLOW_SUPERUSER: '1'}
    files:
      /app/composer.json: |
        {
          "name": "demo/shop"
          "require": {
            "php": ">=8.1"
          },
          "scripts": {
            "migrate": "php migrate.php"
          }
        }
    log: |

      In JsonFile.php line 347:
                                                       
        "./composer.json" does not contain valid JSON  
        Parse error on line 2:                         
        ...ame": "demo/shop"  "require": {    "ph      
        ---------------------^                         
        Expected one of: 'EOF', '}', ':', ',', ']'     
                                                       

      run-script [--timeout TIMEOUT] [--dev] [--no-dev] [-l|--list] [--] [<script> [<args>...]]
    decisive: '"./composer.json" does not contain valid JSON'
    setting: {file: /app/composer.json, line: 2}
