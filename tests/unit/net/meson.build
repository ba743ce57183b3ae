foreach name, extra : {
  'address': [], 'backlog': ['rig.c'], 'connection': ['rig.c'], 'identity': [], 'typing': [],
}
  test('net_' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), extra, dependencies: [net, cmocka]),
    env: test_env,
  )
endforeach
