test('text', executable('test_text', 'test_text.c', dependencies: [cmocka, sim]))
test('name_index', executable('test_name_index', 'test_name_index.c', dependencies: [cmocka, sim]))
test('duration', executable('test_duration', 'test_duration.c', dependencies: [cmocka, sim]))
