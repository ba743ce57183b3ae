test('fair queue',
  executable('test_fair_queue', 'test_fair_queue.c', dependencies: [cmocka, host]),
  env: test_env,
)

test('recent chat',
  executable('test_recent', 'test_recent.c', dependencies: [cmocka, host]),
  env: test_env,
)

test('reserved words',
  executable('test_reserved_words', 'test_reserved_words.c', world_files, web_files,
    dependencies: [cmocka, host],
  ),
  env: test_env,
)

test('console sessions',
  executable('test_console_sessions', 'test_console_sessions.c', dependencies: [cmocka, host]),
  env: test_env,
)
