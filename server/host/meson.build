host_needs = [check, commands, view, operations, store, load, net, libevent, sodium, yaml, threads, maths]
host = declare_dependency(
  link_with: static_library('host',
    files(
      'allowance.c', 'clock.c', 'config.c', 'copier.c', 'game.c', 'game_open.c', 'gate.c', 'host.c', 'input.c',
      'input_gmcp.c', 'login.c', 'login_dialogue.c', 'monitor.c', 'operations.c', 'options.c', 'presence.c',
      'reload.c', 'requests.c', 'restart.c', 'scripts.c', 'commands/scripts.c', 'session.c', 'task.c', 'trial.c', 'turn.c', 'upkeep.c', 'worker.c',
      'chat.c', 'fair_queue.c', 'hashing.c', 'save_queue.c', 'systemd.c',
      'pager.c', 'talk/hand_over.c', 'talk/notices.c', 'talk/recent.c', 'talk/speech.c', 'talk/transcript.c',
      'commands/channels.c', 'commands/mail.c', 'commands/report.c', 'commands/talk_settings.c',
      'commands/commands.c', 'commands/control.c', 'commands/display.c', 'commands/ignore.c',
      'commands/moderate.c', 'commands/password.c', 'commands/quit.c', 'commands/restore.c',
      'console/console.c', 'console/files.c', 'console/login.c', 'console/map.c', 'console/operate.c',
      'console/building.c', 'console/passwords.c', 'console/sessions.c',
      'background.c', 'commands/accounts.c', 'commands/lists.c',
      'commands/register.c', 'commands/save.c',
      'building/entry_commands.c', 'building/inspect.c', 'building/playtest.c', 'building/queue.c',
      'building/room_commands.c', 'building/session_commands.c', 'building/workbench.c',
    ),
    c_args: '-DROOKERY_WORLDS="@0@"'.format(get_option('prefix') / data_dir / 'worlds'),
    dependencies: host_needs,
  ),
  dependencies: host_needs,
)
