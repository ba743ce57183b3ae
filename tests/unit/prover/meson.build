foreach name : ['brute_force', 'effort', 'findings', 'together']
  test('prover_' + name,
    executable('test_' + name, 'test_' + name + '.c', 'play.c', 'random_world.c',
      dependencies: [cmocka, check]),
    env: test_env,
    timeout: 300,
  )
endforeach
