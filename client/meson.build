client_link = declare_dependency(
  link_with: static_library('client_link',
    files('data_directory.c', 'dialogue.c', 'filter.c', 'link.c', 'secret.c', 'solo.c',
      'transport.c'),
    dependencies: [common, openssl],
  ),
  dependencies: common,
)

subdir('assets')
subdir('web')
subdir('window')
subdir('terminal')

rookery = executable('rookery', 'main.c', window_sources,
  c_args: window_sources.length() > 0 ? ['-DROOKERY_WINDOW'] : [],
  dependencies: [client_terminal, get_variable('window_needs', [])],
  install: true,
)

install_data('tintin/rookery.tin', install_dir: data_dir)
