client_terminal = declare_dependency(
  link_with: static_library('client_terminal',
    files('completion.c', 'editor.c', 'footer.c', 'script.c', 'terminal.c', 'tty.c'),
    dependencies: [client_link, dependency('libedit')],
  ),
  dependencies: client_link,
)
