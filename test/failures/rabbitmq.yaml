program: RabbitMQ 3.10.8, from Debian
language: Erlang
failures:
  - mistake: a misspelt key
    rejected: true
    command: [rabbitmq-server]
    files:
      /etc/rabbitmq/rabbitmq.conf: |
        listeners.tcp.default = 5672
        default_user = shop
        vm_memory_high_watermark.relative = 0.6
        log.console = true
        channel_maxx = 128
    log: |
      2026-12-29 16:27:32.419106+00:00 [error] <0.132.0> You've tried to set channel_maxx, but there is no setting with that name.
      2026-12-29 16:27:32.487869+00:00 [error] <0.132.0>   Did you mean one of these?
      2026-12-29 16:27:32.693361+00:00 [error] <0.132.0>     channel_max
      2026-12-29 16:27:32.693477+00:00 [error] <0.132.0>     frame_max
      2026-12-29 16:27:32.693504+00:00 [error] <0.132.0>     cluster_name
      2026-12-29 16:27:32.693530+00:00 [error] <0.132.0> Error preparing configuration in phase transform_datatypes:
      2026-12-29 16:27:32.693623+00:00 [error] <0.132.0>   - Conf file attempted to set unknown variable: channel_maxx

      BOOT FAILED
      2026-12-29 16:27:32.698885+00:00 [error] <0.132.0> 
      2026-12-29 16:27:32.698885+00:00 [error] <0.132.0> BOOT FAILED
      2026-12-29 16:27:32.698885+00:00 [error] <0.132.0> ===========
      2026-12-29 16:27:32.698885+00:00 [error] <0.132.0> Error during startup: {error,failed_to_prepare_configuration}
      2026-12-29 16:27:32.698885+00:00 [error] <0.132.0> 
      ===========
      Error during startup: {error,failed_to_prepare_configuration}

      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>     supervisor: {local,rabbit_prelaunch_sup}
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>     errorContext: start_error
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>     reason: failed_to_prepare_configuration
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>     offender: [{pid,undefined},
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>                {id,prelaunch},
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>                {mfargs,{rabbit_prelaunch,run_prelaunch_first_phase,[]}},
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>                {restart_type,transient},
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>                {significant,false},
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>                {shutdown,5000},
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0>                {child_type,worker}]
      2026-12-29 16:27:33.718146+00:00 [error] <0.132.0> 
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>   crasher:
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     initial call: application_master:init/4
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     pid: <0.130.0>
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     registered_name: []
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     exception exit: {{shutdown,
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>                          {failed_to_start_child,prelaunch,
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>                              failed_to_prepare_configuration}},
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>                      {rabbit_prelaunch_app,start,[normal,[]]}}
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>       in function  application_master:init/4 (application_master.erl, line 142)
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     ancestors: [<0.129.0>]
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     message_queue_len: 1
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     messages: [{'EXIT',<0.131.0>,normal}]
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     links: [<0.129.0>,<0.44.0>]
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     dictionary: []
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     trap_exit: true
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     status: running
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     heap_size: 233
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     stack_size: 28
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>     reductions: 170
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0>   neighbours:
      2026-12-29 16:27:33.718824+00:00 [error] <0.130.0> 
      2026-12-29 16:27:33.740170+00:00 [notice] <0.44.0> Application rabbitmq_prelaunch exited with reason: {{shutdown,{failed_to_start_child,prelaunch,failed_to_prepare_configuration}},{rabbit_prelaunch_app,start,[normal,[]]}}
      {"Kernel pid terminated",application_controller,"{application_start_failure,rabbitmq_prelaunch,{{shutdown,{failed_to_start_child,prelaunch,failed_to_prepare_configuration}},{rabbit_prelaunch_app,start,[normal,[]]}}}"}
      Kernel pid terminated (application_controller) ({application_start_failure,rabbitmq_prelaunch,{{shutdown,{failed_to_start_child,prelaunch,failed_to_prepare_configuration}},{rabbit_prelaunch_app,start,[normal,[]]}}})

      Crash dump is being written to: erl_crash.dump...done
    decisive: channel_maxx
    setting: {file: /etc/rabbitmq/rabbitmq.conf, line: 5}
  - mistake: a wrong type
    rejected: true
    command: [rabbitmq-server]
    files:
      /etc/rabbitmq/rabbitmq.conf: |
        listeners.tcp.default = 5672
        default_user = shop
        vm_memory_high_watermark.relative = 0.6
        log.console = true
        channel_max = lots
    log: |
      2026-12-29 16:27:42.976297+00:00 [error] <0.132.0> Error preparing configuration in phase transform_datatypes:
      2026-12-29 16:27:43.089383+00:00 [error] <0.132.0>   - Error transforming datatype for: channel_max
      2026-12-29 16:27:43.089464+00:00 [error] <0.132.0>   - "lots" cannot be converted to a(n) integer

      2026-12-29 16:27:43.109170+00:00 [error] <0.132.0> 
      2026-12-29 16:27:43.109170+00:00 [error] <0.132.0> BOOT FAILED
      2026-12-29 16:27:43.109170+00:00 [error] <0.132.0> ===========
      2026-12-29 16:27:43.109170+00:00 [error] <0.132.0> Error during startup: {error,failed_to_prepare_configuration}
      2026-12-29 16:27:43.109170+00:00 [error] <0.132.0> 
      BOOT FAILED
      ===========
      Error during startup: {error,failed_to_prepare_configuration}

      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>     supervisor: {local,rabbit_prelaunch_sup}
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>     errorContext: start_error
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>     reason: failed_to_prepare_configuration
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>     offender: [{pid,undefined},
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>                {id,prelaunch},
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>                {mfargs,{rabbit_prelaunch,run_prelaunch_first_phase,[]}},
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>                {restart_type,transient},
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>                {significant,false},
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>                {shutdown,5000},
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0>                {child_type,worker}]
      2026-12-29 16:27:44.139183+00:00 [error] <0.132.0> 
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>   crasher:
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     initial call: application_master:init/4
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     pid: <0.130.0>
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     registered_name: []
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     exception exit: {{shutdown,
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>                          {failed_to_start_child,prelaunch,
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>                              failed_to_prepare_configuration}},
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>                      {rabbit_prelaunch_app,start,[normal,[]]}}
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>       in function  application_master:init/4 (application_master.erl, line 142)
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     ancestors: [<0.129.0>]
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     message_queue_len: 1
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     messages: [{'EXIT',<0.131.0>,normal}]
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     links: [<0.129.0>,<0.44.0>]
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     dictionary: []
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     trap_exit: true
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     status: running
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     heap_size: 233
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     stack_size: 28
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>     reductions: 170
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0>   neighbours:
      2026-12-29 16:27:44.140890+00:00 [error] <0.130.0> 
      2026-12-29 16:27:44.180043+00:00 [notice] <0.44.0> Application rabbitmq_prelaunch exited with reason: {{shutdown,{failed_to_start_child,prelaunch,failed_to_prepare_configuration}},{rabbit_prelaunch_app,start,[normal,[]]}}
      {"Kernel pid terminated",application_controller,"{application_start_failure,rabbitmq_prelaunch,{{shutdown,{failed_to_start_child,prelaunch,failed_to_prepare_configuration}},{rabbit_prelaunch_app,start,[normal,[]]}}}"}
      Kernel pid terminated (application_controller) ({application_start_failure,rabbitmq_prelaunch,{{shutdown,{failed_to_start_child,prelaunch,failed_to_prepare_configuration}},{rabbit_prelaunch_app,start,[normal,[]]}}})

      Crash dump is being written to: erl_crash.dump...done
    decisive: channel_max
    setting: {file: /etc/rabbitmq/rabbitmq.conf, line: 5}
  - mistake: a bad syntax
    rejected: true
    command: [rabbitmq-server]
    files:
      /etc/rabbitmq/rabbitmq.conf: |
        listeners.tcp.default = 5672
        default_user: shop
        vm_memory_high_watermark.relative = 0.6
        log.console = true
        channel_max = 128
    log: |
      2026-12-29 16:27:53.055388+00:00 [error] <0.132.0> Error parsing configuration:
      2026-12-29 16:27:53.168367+00:00 [error] <0.132.0>   - Syntax error in /etc/rabbitmq/rabbitmq.conf after line 2 column 1, parsing incomplete
      2026-12-29 16:27:53.168467+00:00 [error] <0.132.0> Are these files using the Cuttlefish format?

      BOOT FAILED
      ===========
      Error during startup: {error,failed_to_parse_configuration_file}

      2026-12-29 16:27:53.178132+00:00 [error] <0.132.0> 
      2026-12-29 16:27:53.178132+00:00 [error] <0.132.0> BOOT FAILED
      2026-12-29 16:27:53.178132+00:00 [error] <0.132.0> ===========
      2026-12-29 16:27:53.178132+00:00 [error] <0.132.0> Error during startup: {error,failed_to_parse_configuration_file}
      2026-12-29 16:27:53.178132+00:00 [error] <0.132.0> 
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>     supervisor: {local,rabbit_prelaunch_sup}
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>     errorContext: start_error
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>     reason: failed_to_parse_configuration_file
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>     offender: [{pid,undefined},
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>                {id,prelaunch},
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>                {mfargs,{rabbit_prelaunch,run_prelaunch_first_phase,[]}},
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>                {restart_type,transient},
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>                {significant,false},
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>                {shutdown,5000},
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0>                {child_type,worker}]
      2026-12-29 16:27:54.202340+00:00 [error] <0.132.0> 
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>   crasher:
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     initial call: application_master:init/4
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     pid: <0.130.0>
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     registered_name: []
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     exception exit: {{shutdown,
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>                          {failed_to_start_child,prelaunch,
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>                              failed_to_parse_configuration_file}},
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>                      {rabbit_prelaunch_app,start,[normal,[]]}}
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>       in function  application_master:init/4 (application_master.erl, line 142)
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     ancestors: [<0.129.0>]
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     message_queue_len: 1
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     messages: [{'EXIT',<0.131.0>,normal}]
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     links: [<0.129.0>,<0.44.0>]
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     dictionary: []
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     trap_exit: true
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     status: running
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     heap_size: 233
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     stack_size: 28
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>     reductions: 170
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0>   neighbours:
      2026-12-29 16:27:54.202847+00:00 [error] <0.130.0> 
      2026-12-29 16:27:54.235674+00:00 [notice] <0.44.0> Application rabbitmq_prelaunch exited with reason: {{shutdown,{failed_to_start_child,prelaunch,failed_to_parse_configuration_file}},{rabbit_prelaunch_app,start,[normal,[]]}}
      {"Kernel pid terminated",application_controller,"{application_start_failure,rabbitmq_prelaunch,{{shutdown,{failed_to_start_child,prelaunch,failed_to_parse_configuration_file}},{rabbit_prelaunch_app,start,[normal,[]]}}}"}
      Kernel pid terminated (application_controller) ({application_start_failure,rabbitmq_prelaunch,{{shutdown,{failed_to_start_child,prelaunch,failed_to_parse_configuration_file}},{rabbit_prelaunch_app,start,[normal,[]]}}})

      Crash dump is being written to: erl_crash.dump...done
    decisive: line 2
    setting: {file: /etc/rabbitmq/rabbitmq.conf, line: 2}
  - mistake: a port in use
    command: [rabbitmq-server]
    files:
      /etc/rabbitmq/rabbitmq.conf: |
        listeners.tcp.default = 8080
        default_user = shop
        vm_memory_high_watermark.relative = 0.6
        log.console = true
        channel_max = 128
    log: |
      2026-12-29 16:28:11.033035+00:00 [info] <0.223.0> Feature flags: list of feature flags found:
      2026-12-29 16:28:11.085594+00:00 [info] <0.223.0> Feature flags:   [ ] classic_mirrored_queue_version
      2026-12-29 16:28:11.085669+00:00 [info] <0.223.0> Feature flags:   [ ] implicit_default_bindings
      2026-12-29 16:28:11.085712+00:00 [info] <0.223.0> Feature flags:   [ ] maintenance_mode_status
      2026-12-29 16:28:11.085794+00:00 [info] <0.223.0> Feature flags:   [ ] quorum_queue
      2026-12-29 16:28:11.085849+00:00 [info] <0.223.0> Feature flags:   [ ] stream_queue
      2026-12-29 16:28:11.085871+00:00 [info] <0.223.0> Feature flags:   [ ] user_limits
      2026-12-29 16:28:11.085904+00:00 [info] <0.223.0> Feature flags:   [ ] virtual_host_metadata
      2026-12-29 16:28:11.085976+00:00 [info] <0.223.0> Feature flags: feature flag states written to disk: yes
      2026-12-29 16:28:12.605363+00:00 [notice] <0.44.0> Application syslog exited with reason: stopped
      2026-12-29 16:28:12.605507+00:00 [notice] <0.223.0> Logging: switching to configured handler(s); following messages may not be visible in this log output
      2026-12-29 16:28:12.673940+00:00 [notice] <0.223.0> Logging: configured log handlers are now ACTIVE
      2026-12-29 16:28:13.558719+00:00 [info] <0.223.0> ra: starting system quorum_queues
      2026-12-29 16:28:13.558873+00:00 [info] <0.223.0> starting Ra system: quorum_queues in directory: /var/lib/rabbitmq/mnesia/rabbit@demo-0/quorum/rabbit@demo-0
      2026-12-29 16:28:13.761162+00:00 [info] <0.259.0> ra system 'quorum_queues' running pre init for 0 registered servers
      2026-12-29 16:28:13.799168+00:00 [info] <0.260.0> ra: meta data store initialised for system quorum_queues. 0 record(s) recovered
      2026-12-29 16:28:13.851154+00:00 [notice] <0.265.0> WAL: ra_log_wal init, open tbls: ra_log_open_mem_tables, closed tbls: ra_log_closed_mem_tables
      2026-12-29 16:28:13.865790+00:00 [info] <0.223.0> ra: starting system coordination
      2026-12-29 16:28:13.865882+00:00 [info] <0.223.0> starting Ra system: coordination in directory: /var/lib/rabbitmq/mnesia/rabbit@demo-0/coordination/rabbit@demo-0
      2026-12-29 16:28:13.872025+00:00 [info] <0.272.0> ra system 'coordination' running pre init for 0 registered servers
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                      {acceptor,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {0,0,0,0,0,0,0,0},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       8080}},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     {shutdown,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                      {failed_to_start_child,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       ranch_acceptors_sup,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {listen_error,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                        {acceptor,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                         {0,0,0,0,0,0,0,0},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                         8080},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                        eaddrinuse}}}}}}},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                 {child,undefined,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                  'rabbit_tcp_listener_sup_:::8080',
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                  {tcp_listener_sup,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                   start_link,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                   [{0,0,0,0,0,0,0,0},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                    8080,ranch_tcp,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                    [inet6,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     {backlog,128},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     {nodelay,true},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     {linger,{true,0}},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     {exit_on_close,false}],
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                    rabbit_connection_sup,[],
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                    {rabbit_networking,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     tcp_listener_started,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     [amqp,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                      [{backlog,128},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {nodelay,true},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {linger,{true,0}},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {exit_on_close,false}]]},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                    {rabbit_networking,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     tcp_listener_stopped,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                     [amqp,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                      [{backlog,128},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {nodelay,true},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {linger,{true,0}},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                       {exit_on_close,false}]]},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                    10,1,"TCP listener"]},
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                  transient,false,infinity,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                  supervisor,
      2026-12-29 16:28:22.320711+00:00 [error] <0.652.0>                                                  [tcp_listener_sup]}}
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>   crasher:
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     initial call: supervisor:ranch_acceptors_sup/1
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     pid: <0.659.0>
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     registered_name: []
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     exception exit: {listen_error,{acceptor,{0,0,0,0,0,0,0,0},8080},
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>                                   eaddrinuse}
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>       in function  ranch_acceptors_sup:listen_error/5 (src/ranch_acceptors_sup.erl, line 96)
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>       in call from ranch_acceptors_sup:start_listen_sockets/5 (src/ranch_acceptors_sup.erl, line 54)
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>       in call from ranch_acceptors_sup:init/1 (src/ranch_acceptors_sup.erl, line 34)
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>       in call from supervisor:init/1 (supervisor.erl, line 330)
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>       in call from gen_server:init_it/2 (gen_server.erl, line 851)
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>       in call from gen_server:init_it/6 (gen_server.erl, line 814)
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     ancestors: [<0.656.0>,<0.654.0>,<0.653.0>,rabbit_sup,<0.223.0>]
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     message_queue_len: 1
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     messages: [{'EXIT',<0.656.0>,
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>                       {shutdown,
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>                           {failed_to_start_child,ranch_acceptors_sup,
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>                               {listen_error,
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>                                   {acceptor,{0,0,0,0,0,0,0,0},8080},
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>                                   eaddrinuse}}}}]
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     links: []
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     dictionary: []
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     trap_exit: true
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     status: running
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     heap_size: 2586
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     stack_size: 28
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>     reductions: 8745
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0>   neighbours:
      2026-12-29 16:28:22.322843+00:00 [error] <0.659.0> 
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0> 
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0> BOOT FAILED
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0> ===========
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0> Error during startup: {error,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                        {could_not_start_listener,"::",8080,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                         {{shutdown,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                           {failed_to_start_child,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                            {ranch_embedded_sup,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             {acceptor,{0,0,0,0,0,0,0,0},8080}},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                            {shutdown,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             {failed_to_start_child,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              {ranch_listener_sup,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                               {acceptor,{0,0,0,0,0,0,0,0},8080}},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              {shutdown,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                               {failed_to_start_child,ranch_acceptors_sup,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                {listen_error,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                 {acceptor,{0,0,0,0,0,0,0,0},8080},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                 eaddrinuse}}}}}}},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                          {child,undefined,'rabbit_tcp_listener_sup_:::8080',
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                           {tcp_listener_sup,start_link,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                            [{0,0,0,0,0,0,0,0},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             8080,ranch_tcp,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             [inet6,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              {backlog,128},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              {nodelay,true},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              {linger,{true,0}},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              {exit_on_close,false}],
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             rabbit_connection_sup,[],
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             {rabbit_networking,tcp_listener_started,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              [amqp,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                               [{backlog,128},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                {nodelay,true},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                {linger,{true,0}},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                {exit_on_close,false}]]},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             {rabbit_networking,tcp_listener_stopped,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                              [amqp,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                               [{backlog,128},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                {nodelay,true},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                {linger,{true,0}},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                                {exit_on_close,false}]]},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                             10,1,"TCP listener"]},
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                           transient,false,infinity,supervisor,
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0>                           [tcp_listener_sup]}}}}
      2026-12-29 16:28:22.326856+00:00 [error] <0.652.0> 

      BOOT FAILED
      ===========
      Error during startup: {error,
                             {could_not_start_listener,"::",8080,
                              {{shutdown,
                                {failed_to_start_child,
                                 {ranch_embedded_sup,
                                  {acceptor,{0,0,0,0,0,0,0,0},8080}},
                                 {shutdown,
                                  {failed_to_start_child,
                                   {ranch_listener_sup,
                                    {acceptor,{0,0,0,0,0,0,0,0},8080}},
                                   {shutdown,
                                    {failed_to_start_child,ranch_acceptors_sup,
                                     {listen_error,
                                      {acceptor,{0,0,0,0,0,0,0,0},8080},
                                      eaddrinuse}}}}}}},
                               {child,undefined,'rabbit_tcp_listener_sup_:::8080',
                                {tcp_listener_sup,start_link,
                                 [{0,0,0,0,0,0,0,0},
                                  8080,ranch_tcp,
                                  [inet6,
                                   {backlog,128},
                                   {nodelay,true},
                                   {linger,{true,0}},
                                   {exit_on_close,false}],
                                  rabbit_connection_sup,[],
                                  {rabbit_networking,tcp_listener_started,
                                   [amqp,
                                    [{backlog,128},
                                     {nodelay,true},
                                     {linger,{true,0}},
                                     {exit_on_close,false}]]},
                                  {rabbit_networking,tcp_listener_stopped,
                                   [amqp,
                                    [{backlog,128},
                                     {nodelay,true},
                                     {linger,{true,0}},
                                     {exit_on_close,false}]]},
                                  10,1,"TCP listener"]},
                                transient,false,infinity,supervisor,
                                [tcp_listener_sup]}}}}

      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0> Stopping RabbitMQ applications and their dependencies in the following order:
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     rabbit
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     rabbitmq_prelaunch
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     rabbit_common
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     ra
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     os_mon
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     sysmon_handler
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     osiris
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0>     mnesia
      2026-12-29 16:28:23.521733+00:00 [info] <0.652.0> 
      2026-12-29 16:28:23.521883+00:00 [info] <0.652.0> Stopping application 'rabbit'
      2026-12-29 16:28:23.522123+00:00 [info] <0.223.0> Peer discovery backend rabbit_peer_discovery_classic_config does not support registration, skipping unregistration.
      2026-12-29 16:28:23.522738+00:00 [info] <0.660.0> Closing all connections in vhost '/' on node 'rabbit@demo-0' because the vhost is stopping
      2026-12-29 16:28:23.523007+00:00 [info] <0.620.0> Stopping message store for directory '/var/lib/rabbitmq/mnesia/rabbit@demo-0/msg_stores/vhosts/628WB79CIFDYO9LJI6DKMI09L/msg_store_persistent'
      2026-12-29 16:28:23.525592+00:00 [info] <0.620.0> Message store for directory '/var/lib/rabbitmq/mnesia/rabbit@demo-0/msg_stores/vhosts/628WB79CIFDYO9LJI6DKMI09L/msg_store_persistent' is stopped
      2026-12-29 16:28:23.525801+00:00 [info] <0.616.0> Stopping message store for directory '/var/lib/rabbitmq/mnesia/rabbit@demo-0/msg_stores/vhosts/628WB79CIFDYO9LJI6DKMI09L/msg_store_transient'
      2026-12-29 16:28:23.528997+00:00 [info] <0.616.0> Message store for directory '/var/lib/rabbitmq/mnesia/rabbit@demo-0/msg_stores/vhosts/628WB79CIFDYO9LJI6DKMI09L/msg_store_transient' is stopped
      2026-12-29 16:28:23.540231+00:00 [notice] <0.44.0> Application rabbit exited with reason: stopped
      {"init terminating in do_boot",{error,{could_not_start_listener,"::",8080,{{shutdown,{failed_to_start_child,{ranch_embedded_sup,{acceptor,{0,0,0,0,0,0,0,0},8080}},{shutdown,{failed_to_start_child,{ranch_listener_sup,{acceptor,{0,0,0,0,0,0,0,0},8080}},{shutdown,{failed_to_start_child,ranch_acceptors_sup,{listen_error,{acceptor,{0,0,0,0,0,0,0,0},8080},eaddrinuse}}}}}}},{child,undefined,'rabbit_tcp_listener_sup_:::8080',{tcp_listener_sup,start_link,[{0,0,0,0,0,0,0,0},8080,ranch_tcp,[inet6,{backlog,128},{nodelay,true},{linger,{true,0}},{exit_on_close,false}],rabbit_connection_sup,[],{rabbit_networking,tcp_listener_started,[amqp,[{backlog,128},{nodelay,true},{linger,{true,0}},{exit_on_close,false}]]},{rabbit_networking,tcp_listener_stopped,[amqp,[{backlog,128},{nodelay,true},{linger,{true,0}},{exit_on_close,false}]]},10,1,"TCP listener"]},transient,false,infinity,supervisor,[tcp_listener_sup]}}}}}
      init terminating in do_boot ({error,{could_not_start_listener,::,8080,{{shutdown,{_}},{child,undefined,rabbit_tcp_listener_sup_:::8080,{_},transient,false,infinity,supervisor,[_]}}}})

      Crash dump is being written to: /var/log/rabbitmq/erl_crash.dump...done
    decisive: '8080'
    setting: {file: /etc/rabbitmq/rabbitmq.conf, line: 1}
