test('telnet', executable('test_telnet', 'test_telnet.c', dependencies: [common, cmocka]),
  env: test_env,
)
