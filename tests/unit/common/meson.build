test('text', executable('test_text', 'test_text.c', dependencies: [cmocka, sim]))
test('duration', executable('test_duration', 'test_duration.c', dependencies: [cmocka, sim]))
