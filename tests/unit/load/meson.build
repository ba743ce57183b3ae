load_test_support = static_library('load_test_support', 'rulebooks.c', 'worlds.c',
  dependencies: [load, cmocka],
)

foreach name : [
  'brute_force', 'exits', 'files', 'manifest', 'manual', 'merge', 'report', 'room_file', 'solver', 'versions',
  'rule_mistakes', 'rulebook', 'written_rooms', 'yaml',
]
  test('load_' + name,
    executable('test_' + name, 'test_' + name + '.c', world_files,
      link_with: load_test_support,
      dependencies: [load, cmocka],
    ),
    env: test_env,
    suite: 'load',
  )
endforeach
