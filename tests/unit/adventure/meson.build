test('adventure_fairness',
  executable('fairness_test', 'fairness_test.c', dependencies: [cmocka, commands, load]),
  env: test_env,
)
