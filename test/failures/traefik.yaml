program: Traefik 3.7.1, from conda-forge
language: Go
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [traefik, '--entryPoints.web.address=:8000', --ping=true, --accesslog.formatt=json]
    log: |
      {"level":"error","error":"command traefik error: failed to decode configuration from flags: field not found, node: formatt","time":"2026-12-29T16:20:57Z","message":"Command error"}
    decisive: 'field not found, node: formatt'
    setting: {arg: 3}
  - mistake: a wrong type
    rejected: true
    command: [traefik, '--entryPoints.web.address=:8000', --api.dashboard=maybe]
    log: |
      {"level":"error","error":"command traefik error: failed to decode configuration from flags: strconv.ParseBool: parsing \"maybe\": invalid syntax","time":"2026-12-29T16:20:57Z","message":"Command error"}
    decisive: 'parsing "maybe": invalid syntax'
    setting: {arg: 2}
  - mistake: a port in use
    command: [traefik, --configFile=/etc/traefik/traefik.yaml]
    files:
      /etc/traefik/traefik.yaml: |
        entryPoints:
          web:
            address: ":8080"
          metrics:
            address: ":9100"
        ping: {}
        log:
          level: INFO
        global:
          checkNewVersion: false
    log: "\u001b[90m2026-12-29T16:20:57Z\u001b[0m \u001b[33mWRN\u001b[0m \u001b[1mTraefik can reject some encoded characters in the request path.When your backend is not fully compliant with [RFC 3986](https://datatracker.ietf.org/doc/html/rfc3986),it is recommended to set these options to `false` to avoid split-view situation.Refer to the documentation for more details: https://doc.traefik.io/traefik/v3.7/migrate/v3/#encoded-characters-configuration-default-values\u001b[0m\n\u001b[90m2026-12-29T16:20:57Z\u001b[0m \u001b[32mINF\u001b[0m \u001b[1mTraefik version 3.7.1 built on I don't remember exactly\u001b[0m \u001b[36mversion=\u001b[0m3.7.1\n\u001b[90m2026-12-29T16:20:57Z\u001b[0m \u001b[32mINF\u001b[0m \u001b[1m\nVersion check is disabled.\nYou will not be notified if a new version is available.\nMore details: https://doc.traefik.io/traefik/contributing/data-collection/\n\u001b[0m\n\u001b[90m2026-12-29T16:20:57Z\u001b[0m \u001b[32mINF\u001b[0m \u001b[1m\nStats collection is disabled.\nHelp us improve Traefik by turning this feature on :)\nMore details on: https://doc.traefik.io/traefik/contributing/data-collection/\n\u001b[0m\n\u001b[90m2026-12-29T16:20:57Z\u001b[0m \u001b[31mERR\u001b[0m \u001b[1mCommand error\u001b[0m \u001b[36merror=\u001b[0m\u001b[31m\u001b[1m\"command traefik error: error while building entryPoint web: building listener: error opening listener: listen tcp :8080: bind: address already in use\"\u001b[0m\u001b[0m\n"
    decisive: 'listen tcp :8080: bind: address already in use'
    setting: {file: /etc/traefik/traefik.yaml, line: 3}
