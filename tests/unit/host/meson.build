test('fair queue',
  executable('test_fair_queue', 'test_fair_queue.c', dependencies: [cmocka, host]),
  env: test_env,
)
