db_test_support = declare_dependency(
  link_with: static_library('db_test_support', 'round_trip.c', 'scratch.c', 'toy.c',
    dependencies: [store, cmocka]),
  dependencies: [store, cmocka],
)

foreach name : [
  'log', 'merging', 'open', 'operations', 'outside_edits', 'passwords', 'people', 'race', 'roster',
  'saves', 'scores', 'sliced_saves', 'store', 'watch',
]
  test('db_' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [db_test_support, operations]),
    env: test_env,
    timeout: 120,
  )
endforeach

foreach name : ['damaged_worlds', 'tree', 'worlds']
  test('db_' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), 'worlds.c', '../prover/random_world.c',
      world_files,
      link_with: load_test_support,
      dependencies: db_test_support,
    ),
    env: test_env,
    timeout: 120,
  )
endforeach
