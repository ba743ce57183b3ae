foreach name : ['atlas', 'board', 'text']
  test('window/' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [cmocka, window_model]),
    env: test_env,
    suite: 'unit',
  )
endforeach
