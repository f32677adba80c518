program: vmagent 1.79, from Debian
language: Go
failures:
  - mistake: a misspelt key
    rejected: true
    command: [vmagent, -promscrape.config=/etc/vmagent/scrape.yml, '-remoteWrite.url=http://demo-api:8428/api/v1/write', -remoteWrite.tmpDataPath=/tmp/data]
    files:
      /etc/vmagent/scrape.yml: |
        global:
          scrape_interval: 30s
        scrape_configs:
          - job_name: api
            static_config:
              - targets: [demo-api:9000]
    log: |
      2026-12-29T16:42:36.784Z	info	VictoriaMetrics/lib/logger/flag.go:12	build version: 
      2026-12-29T16:42:36.784Z	info	VictoriaMetrics/lib/logger/flag.go:13	command line flags
      2026-12-29T16:42:36.785Z	info	VictoriaMetrics/lib/logger/flag.go:20	flag "promscrape.config"="/etc/vmagent/scrape.yml"
      2026-12-29T16:42:36.788Z	info	VictoriaMetrics/lib/logger/flag.go:20	flag "remoteWrite.tmpDataPath"="/tmp/data"
      2026-12-29T16:42:36.788Z	info	VictoriaMetrics/lib/logger/flag.go:20	flag "remoteWrite.url"="secret"
      2026-12-29T16:42:36.788Z	info	VictoriaMetrics/app/vmagent/main.go:100	starting vmagent at ":8429"...
      2026-12-29T16:42:36.789Z	info	VictoriaMetrics/lib/memory/memory.go:42	limiting caches to 15164121907 bytes, leaving 10109414605 bytes to the OS according to -memory.allowedPercent=60
      2026-12-29T16:42:36.793Z	info	VictoriaMetrics/lib/persistentqueue/fastqueue.go:59	opened fast persistent queue at "/tmp/data/persistent-queue/1_0481D2AF6542DE84" with maxInmemoryBlocks=400, it contains 0 pending bytes
      2026-12-29T16:42:36.794Z	info	VictoriaMetrics/app/vmagent/remotewrite/client.go:169	initialized client for -remoteWrite.url="1:secret-url"
      2026-12-29T16:42:36.795Z	info	VictoriaMetrics/app/vmagent/main.go:125	started vmagent in 0.006 seconds
      2026-12-29T16:42:36.795Z	info	VictoriaMetrics/lib/promscrape/scraper.go:104	reading Prometheus configs from "/etc/vmagent/scrape.yml"
      2026-12-29T16:42:36.795Z	info	VictoriaMetrics/lib/httpserver/httpserver.go:93	starting http server at http://127.0.0.1:8429/
      2026-12-29T16:42:36.796Z	info	VictoriaMetrics/lib/httpserver/httpserver.go:94	pprof handlers are exposed at http://127.0.0.1:8429/debug/pprof/
      2026-12-29T16:42:36.797Z	fatal	VictoriaMetrics/lib/promscrape/scraper.go:107	cannot read "/etc/vmagent/scrape.yml": cannot parse Prometheus config from "/etc/vmagent/scrape.yml": cannot unmarshal data: yaml: unmarshal errors:
        line 5: field static_config not found in type promscrape.ScrapeConfig; pass -promscrape.config.strictParse=false command-line flag for ignoring unknown fields in yaml config
    decisive: field static_config not found
    setting: {file: /etc/vmagent/scrape.yml, line: 5}
  - mistake: a wrong type
    rejected: true
    command: [vmagent, -promscrape.config=/etc/vmagent/scrape.yml, '-remoteWrite.url=http://demo-api:8428/api/v1/write', -remoteWrite.tmpDataPath=/tmp/data, -remoteWrite.queues=many]
    files:
      /etc/vmagent/scrape.yml: |
        global:
          scrape_interval: 30s
        scrape_configs:
          - job_name: api
            static_configs:
              - targets: [demo-api:9000]
    log: |
      invalid value "many" for flag -remoteWrite.queues: parse error

      vmagent collects metrics data via popular data ingestion protocols and routes it to VictoriaMetrics.

      See the docs at https://docs.victoriametrics.com/vmagent.html .

      Run "vmagent -help" in order to see the description for all the available flags
    decisive: invalid value "many" for flag -remoteWrite.queues
    setting: {arg: 4}
  - mistake: an absent flag
    command: [vmagent, -promscrape.config=/etc/vmagent/scrape.yml]
    files:
      /etc/vmagent/scrape.yml: |
        global:
          scrape_interval: 30s
        scrape_configs:
          - job_name: api
            static_configs:
              - targets: [demo-api:9000]
    log: |
      2026-12-29T16:42:37.282Z	info	VictoriaMetrics/lib/logger/flag.go:12	build version: 
      2026-12-29T16:42:37.283Z	info	VictoriaMetrics/lib/logger/flag.go:13	command line flags
      2026-12-29T16:42:37.283Z	info	VictoriaMetrics/lib/logger/flag.go:20	flag "promscrape.config"="/etc/vmagent/scrape.yml"
      2026-12-29T16:42:37.283Z	info	VictoriaMetrics/app/vmagent/main.go:100	starting vmagent at ":8429"...
      2026-12-29T16:42:37.283Z	fatal	VictoriaMetrics/app/vmagent/remotewrite/remotewrite.go:101	at least one `-remoteWrite.url` or `-remoteWrite.multitenantURL` command-line flag must be set
    decisive: '`-remoteWrite.url`'
    setting: none
