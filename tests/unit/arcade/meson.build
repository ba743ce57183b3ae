arcade_bench = static_library('arcade_bench', 'bench.c', dependencies: [cmocka, load])

foreach name : ['files', 'ghosts', 'maze', 'par', 'saves', 'screen']
  test('arcade ' + name,
    executable('test_arcade_' + name, 'test_' + name + '.c',
      link_with: arcade_bench,
      dependencies: [cmocka, load, view],
    ),
    env: test_env,
    timeout: 300,
  )
endforeach
