test('every event and command',
  executable('test_coverage', 'test_coverage.c', world_files, web_files, dependencies: [cmocka, host]),
)
