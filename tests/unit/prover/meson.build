foreach name : ['brute_force', 'effort', 'findings', 'together']
  test('prover_' + name,
    executable('test_' + name, 'test_' + name + '.c', 'play.c', 'random_world.c',
      link_with: load_test_support,
      dependencies: [cmocka, check],
    ),
    env: test_env,
    timeout: 300,
  )
endforeach
