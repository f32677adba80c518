program: Node exporter 1.5.0, from Debian
language: Go
failures:
  - mistake: a misspelt flag
    rejected: true
    command: [node_exporter, --path.procfs=/proc, --collector.proceses]
    log: |
      node_exporter: error: unknown long flag '--collector.proceses', try --help
    decisive: unknown long flag '--collector.proceses'
    setting: {arg: 2}
  - mistake: a bad regular expression
    rejected: true
    command: [node_exporter, --path.procfs=/proc, --collector.filesystem.mount-points-exclude=^/(dev|proc]
    log: |
      ts=2026-12-29T16:20:57.312Z caller=node_exporter.go:180 level=info msg="Starting node_exporter" version="(version=1.5.0, branch=debian/sid, revision=1.5.0-1+b6)"
      ts=2026-12-29T16:20:57.312Z caller=node_exporter.go:181 level=info msg="Build context" build_context="(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-10:11:09)"
      ts=2026-12-29T16:20:57.314Z caller=netdev_common.go:61 level=info collector=netdev msg="Parsed flag --collector.netdev.device-exclude" flag=^lo$
      ts=2026-12-29T16:20:57.314Z caller=filesystem_common.go:111 level=info collector=filesystem msg="Parsed flag --collector.filesystem.mount-points-exclude" flag=^/(dev|proc
      panic: regexp: Compile(`^/(dev|proc`): error parsing regexp: missing closing ): `^/(dev|proc`

      goroutine 1 [running]:
      regexp.MustCompile({0x7ffed6d2af8e, 0xb})
      	regexp/regexp.go:319 +0xbb
      github.com/prometheus/node_exporter/collector.NewFilesystemCollector({0xcdbf20?, 0xc000115680})
      	github.com/prometheus/node_exporter/collector/filesystem_common.go:112 +0x410
      github.com/prometheus/node_exporter/collector.NewNodeCollector({0xcdbfc0?, 0xc0000864c0}, {0x0, 0x0, 0xa8726cff00000303?})
      	github.com/prometheus/node_exporter/collector/collector.go:129 +0x362
      main.(*handler).innerHandler(0xc000141380, {0x0?, 0x0, 0x441038?})
      	github.com/prometheus/node_exporter/node_exporter.go:102 +0x5d
      main.newHandler(0x1, 0x28, {0xcdbfc0?, 0xc0000864c0})
      	github.com/prometheus/node_exporter/node_exporter.go:67 +0x22d
      main.main()
      	github.com/prometheus/node_exporter/node_exporter.go:188 +0x1214
    decisive: missing closing )
    setting: {arg: 2}
  - mistake: a port in use
    command: [node_exporter, --path.procfs=/proc, '--web.listen-address=:8080']
    log: |
      ts=2026-12-29T16:20:57.415Z caller=node_exporter.go:180 level=info msg="Starting node_exporter" version="(version=1.5.0, branch=debian/sid, revision=1.5.0-1+b6)"
      ts=2026-12-29T16:20:57.416Z caller=node_exporter.go:181 level=info msg="Build context" build_context="(go=go1.19.8, platform=linux/amd64, user=team+pkg-go@tracker.debian.org, date=20230409-10:11:09)"
      ts=2026-12-29T16:20:57.416Z caller=diskstats_common.go:111 level=info collector=diskstats msg="Parsed flag --collector.diskstats.device-exclude" flag=^(ram|loop|fd|(h|s|v|xv)d[a-z]|nvme\d+n\d+p)\d+$
      ts=2026-12-29T16:20:57.416Z caller=diskstats_linux.go:264 level=error collector=diskstats msg="Failed to open directory, disabling udev device properties" path=/run/udev/data
      ts=2026-12-29T16:20:57.416Z caller=netdev_common.go:61 level=info collector=netdev msg="Parsed flag --collector.netdev.device-exclude" flag=^lo$
      ts=2026-12-29T16:20:57.416Z caller=filesystem_common.go:111 level=info collector=filesystem msg="Parsed flag --collector.filesystem.mount-points-exclude" flag=^/(dev|proc|run|sys|mnt|media|var/lib/docker/.+|var/lib/containers/storage/.+)($|/)
      ts=2026-12-29T16:20:57.416Z caller=filesystem_common.go:113 level=info collector=filesystem msg="Parsed flag --collector.filesystem.fs-types-exclude" flag=^(autofs|binfmt_misc|bpf|cgroup2?|configfs|debugfs|devpts|devtmpfs|fusectl|hugetlbfs|iso9660|mqueue|nsfs|overlay|proc|procfs|pstore|rpc_pipefs|securityfs|selinuxfs|squashfs|sysfs|tracefs)$
      ts=2026-12-29T16:20:57.417Z caller=systemd_linux.go:133 level=info collector=systemd msg="Parsed flag --collector.systemd.unit-include" flag=.+
      ts=2026-12-29T16:20:57.417Z caller=systemd_linux.go:135 level=info collector=systemd msg="Parsed flag --collector.systemd.unit-exclude" flag=.+\.(automount|device|mount|scope|slice|target)
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:110 level=info msg="Enabled collectors"
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=arp
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=bcache
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=bonding
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=btrfs
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=conntrack
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=cpu
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=cpufreq
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=diskstats
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=dmi
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=edac
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=entropy
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=fibrechannel
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=filefd
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=filesystem
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=hwmon
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=infiniband
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=ipvs
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=loadavg
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=mdadm
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=meminfo
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=netclass
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=netdev
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=netstat
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=nfs
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=nfsd
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=nvme
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=os
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=powersupplyclass
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=pressure
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=rapl
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=schedstat
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=selinux
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=sockstat
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=softnet
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=stat
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=systemd
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=tapestats
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=textfile
      ts=2026-12-29T16:20:57.417Z caller=node_exporter.go:117 level=info collector=thermal_zone
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:117 level=info collector=time
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:117 level=info collector=timex
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:117 level=info collector=udp_queues
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:117 level=info collector=uname
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:117 level=info collector=vmstat
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:117 level=info collector=xfs
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:117 level=info collector=zfs
      ts=2026-12-29T16:20:57.418Z caller=node_exporter.go:201 level=error err="listen tcp :8080: bind: address already in use"
    decisive: 'listen tcp :8080: bind: address already in use'
    setting: {arg: 2}
