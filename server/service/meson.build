bindir = get_option('prefix') / get_option('bindir')
sysconfdir = get_option('prefix') / get_option('sysconfdir')

# rookery@NAME is one more server on the same machine, with its own settings and game.
foreach unit, name : {'rookery.service': 'rookery', 'rookery@.service': 'rookery-%i'}
  configure_file(
    input: 'rookery.service.in',
    output: unit,
    configuration: {'bindir': bindir, 'config': sysconfdir / name + '.yaml', 'name': name},
    install_dir: 'lib/systemd/system',
  )
endforeach
install_data('rookery.conf', install_dir: 'lib/sysusers.d')
install_data('certbot-hook.sh', rename: 'certbot-hook', install_dir: data_dir)

# A host's own settings outlive an upgrade.
meson.add_install_script('sh', '-c', '[ -e "$DESTDIR$2" ] || install -D -m 644 "$1" "$DESTDIR$2"',
  'sh', files('rookery.yaml'), sysconfdir / 'rookery.yaml')
