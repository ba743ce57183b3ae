foreach name : ['dialogue', 'filter', 'typing']
  test('client/' + name,
    executable('test_' + name, 'test_' + name + '.c', dependencies: [cmocka, client_terminal]),
    env: test_env,
    suite: 'unit',
  )
endforeach
