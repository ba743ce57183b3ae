foreach name : ['change', 'fairness', 'fights', 'phrase', 'rule_index', 'script_traps', 'scripts']
  test('adventure_' + name,
    executable('test_' + name, 'test_' + name + '.c', name.startswith('script') ? 'scripted_game.c' : [],
      link_with: load_test_support,
      dependencies: [cmocka, commands, load],
    ),
    env: test_env,
    timeout: 300,
  )
endforeach
