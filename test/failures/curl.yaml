program: curl 7.88, from Debian
language: C
failures:
  - mistake: a wrong port
    command: [curl, -f, 'http://demo-api:9001/healthz']
    log: "  % Total    % Received % Xferd  Average Speed   Time    Time     Time  Current\n                                 Dload  Upload   Total   Spent    Left  Speed\n\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\r  0     0    0     0    0     0      0      0 --:--:-- --:--:-- --:--:--     0\ncurl: (7) Failed to connect to demo-api port 9001 after 0 ms: Couldn't connect to server\n"
    decisive: Failed to connect to demo-api port 9001
    setting: {arg: 2}
  - mistake: a misspelt flag
    rejected: true
    command: [curl, --fail, --retyr, '3', 'http://demo-api:9000/healthz']
    log: |
      curl: option --retyr: is unknown
      curl: try 'curl --help' or 'curl --manual' for more information
    decisive: 'option --retyr: is unknown'
    setting: {arg: 2}
