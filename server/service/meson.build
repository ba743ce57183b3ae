config = get_option('prefix') / get_option('sysconfdir') / 'rookery.yaml'

configure_file(
  input: 'rookery.service.in',
  output: 'rookery.service',
  configuration: {'bindir': get_option('prefix') / get_option('bindir'), 'config': config},
  install_dir: 'lib/systemd/system',
)
install_data('rookery.conf', install_dir: 'lib/sysusers.d')

# A host's own settings outlive an upgrade.
meson.add_install_script('sh', '-c', '[ -e "$DESTDIR$2" ] || install -D -m 644 "$1" "$DESTDIR$2"',
  'sh', files('rookery.yaml'), config)
