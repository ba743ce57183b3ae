page_sources = files(
  'directions.js', 'dom.js', 'emitter.js', 'focus.js', 'gate.js', 'index.html', 'main.js',
  'account.js', 'dialogs.js', 'refusal.js', 'touch.js', 'board/keyboard.js', 'board/steering.js',
  'board/text.js', 'link/retry.js', 'panels/more.js', 'styles/dialogs.css',
  'screens.js', 'speaker.js', 'storage.js', 'switches.js',
  'board/board.js', 'board/camera.js', 'board/controls.js', 'board/overlay.js', 'board/painter.js',
  'board/sheet.js', 'board/stage.js',
  'link/connection.js', 'link/log_out.js', 'link/session.js', 'link/telnet.js', 'link/ticket.js',
  'panels/action_menu.js', 'panels/dock.js', 'panels/exits.js',
  'panels/gauges.js', 'panels/map.js', 'panels/questions.js', 'panels/surroundings.js',
  'panels/quests.js', 'panels/atlas.js', 'panels/map_shapes.js', 'styles/map.css',
  'text/ansi.js', 'text/command_line.js', 'text/completion.js', 'text/history.js',
  'text/secrets.js', 'text/transcript.js',
  'styles/base.css', 'styles/board.css', 'styles/game.css', 'styles/gate.css', 'styles/panels.css',
  'styles/phone.css', 'styles/text.css',
  'pictures/campus.svg', 'pictures/rook.svg',
)

web_files = custom_target('web_files',
  input: [page_sources, asset_files],
  output: 'web_files.c',
  command: [embed, '@OUTPUT@', 'web_page_files', meson.current_source_dir(), '@INPUT@'],
)
