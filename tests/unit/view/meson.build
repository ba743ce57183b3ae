test('JSON text', executable('test_json_text', 'test_json_text.c', dependencies: [cmocka, view]))
test('every event and command',
  executable('test_coverage', 'test_coverage.c', web_files, dependencies: [cmocka, host]),
)
test('crowds and deeds',
  executable('test_crowd', 'test_crowd.c', dependencies: [cmocka, host]),
  env: test_env,
)
test('rooms and maps', executable('test_rooms', 'test_rooms.c', dependencies: [cmocka, commands, view]))
