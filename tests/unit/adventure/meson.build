test('adventure_fairness',
  executable('fairness_test', 'fairness_test.c', dependencies: [cmocka, commands, load]),
  env: test_env,
)
test('adventure_change',
  executable('change_test', 'change_test.c', dependencies: [cmocka, commands, load]),
  env: test_env,
)
test('adventure_phrases',
  executable('phrase_test', 'phrase_test.c', dependencies: [cmocka, commands, load]),
  env: test_env,
)
test('adventure_rule_index',
  executable('rule_index_test', 'rule_index_test.c', dependencies: [cmocka, commands, load]),
  env: test_env,
)
test('adventure_fights',
  executable('fights_test', 'fights_test.c', dependencies: [cmocka, commands, load]),
  env: test_env, timeout: 300,
)
foreach name : ['scripts', 'script_traps']
  test('adventure_' + name,
    executable(name + '_test', name + '_test.c', 'scripted_game.c',
      dependencies: [cmocka, commands, load],
    ),
    env: test_env,
  )
endforeach
