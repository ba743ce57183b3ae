test('convert_prose', executable('test_prose', 'test_prose.c', dependencies: [cmocka, convert]))
