program: Mosquitto 2.0, from Debian
language: C
failures:
  - mistake: a misspelt key
    rejected: true
    command: [mosquitto, -c, /mosquitto/config/mosquitto.conf]
    files:
      /mosquitto/config/mosquitto.conf: |
        listener 1883
        protocol mqtt
        allow_anonymous true
        acl_file /mosquitto/config/acl
        persistence true
        persistance_location /mosquitto/data/
        autosave_interval 300
        max_queued_messages 1000
        log_dest stdout
      /mosquitto/config/acl: |
        user sensor
        topic readwrite sensors/#
    log: |
      1798564562: Error: Unknown configuration variable "persistance_location".
      1798564562: Error found at /mosquitto/config/mosquitto.conf:6.
    decisive: Unknown configuration variable "persistance_location"
    setting: {file: /mosquitto/config/mosquitto.conf, line: 6}
  - mistake: a wrong type
    rejected: true
    command: [mosquitto, -c, /mosquitto/config/mosquitto.conf]
    files:
      /mosquitto/config/mosquitto.conf: |
        listener 1883
        protocol mqtt
        allow_anonymous yes
        acl_file /mosquitto/config/acl
        persistence true
        persistence_location /mosquitto/data/
        autosave_interval 300
        max_queued_messages 1000
        log_dest stdout
      /mosquitto/config/acl: |
        user sensor
        topic readwrite sensors/#
    log: |
      1798564563: Error: Invalid allow_anonymous value (yes).
      1798564563: Error found at /mosquitto/config/mosquitto.conf:3.
    decisive: Invalid allow_anonymous value (yes)
    setting: {file: /mosquitto/config/mosquitto.conf, line: 3}
  - mistake: an absent file
    command: [mosquitto, -c, /mosquitto/config/mosquitto.conf]
    files:
      /mosquitto/config/mosquitto.conf: |
        listener 1883
        protocol mqtt
        allow_anonymous false
        password_file /mosquitto/secrets/passwd
        acl_file /mosquitto/config/acl
        persistence true
        persistence_location /mosquitto/data/
        autosave_interval 300
        max_queued_messages 1000
        log_dest stdout
      /mosquitto/config/acl: |
        user sensor
        topic readwrite sensors/#
    log: |
      1798564563: mosquitto version 2.0.11 starting
      1798564563: Config loaded from /mosquitto/config/mosquitto.conf.
      1798564563: Error: Unable to open pwfile "/mosquitto/secrets/passwd".
      1798564563: Error opening password file "/mosquitto/secrets/passwd".
    decisive: Unable to open pwfile "/mosquitto/secrets/passwd"
    setting: {file: /mosquitto/config/mosquitto.conf, line: 4}
  - mistake: a misspelt flag
    rejected: true
    command: [mosquitto, --config, /mosquitto/config/mosquitto.conf]
    files:
      /mosquitto/config/mosquitto.conf: |
        listener 1883
        protocol mqtt
        allow_anonymous true
        acl_file /mosquitto/config/acl
        persistence true
        persistence_location /mosquitto/data/
        autosave_interval 300
        max_queued_messages 1000
        log_dest stdout
      /mosquitto/config/acl: |
        user sensor
        topic readwrite sensors/#
    log: |
      Error: Unknown option '--config'.
      mosquitto version 2.0.11

      mosquitto is an MQTT v5.0/v3.1.1/v3.1 broker.

      Usage: mosquitto [-c config_file] [-d] [-h] [-p port]

       -c : specify the broker config file.
       -d : put the broker into the background after starting.
       -h : display this help.
       -p : start the broker listening on the specified port.
            Not recommended in conjunction with the -c option.
       -v : verbose mode - enable all logging types. This overrides
            any logging options given in the config file.

      See https://mosquitto.org/ for more information.
    decisive: Unknown option '--config'
    setting: {arg: 1}
