db_test_support = declare_dependency(
  link_with: static_library('db_test_support', 'scratch.c', 'toy.c', dependencies: [store, cmocka]),
  dependencies: [store, cmocka],
)

foreach name : [
  'log', 'open', 'operations', 'passwords', 'people', 'race', 'roster', 'saves', 'scores', 'store',
  'watch',
]
  test('db_' + name,
    executable('test_' + name, 'test_@0@.c'.format(name), dependencies: [db_test_support, roster]),
    env: test_env,
    timeout: 120,
  )
endforeach
