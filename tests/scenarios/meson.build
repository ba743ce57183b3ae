scenarios = executable('scenarios', 'main.c', 'theatre.c', 'steps.c',
  dependencies: [cmocka, commands, view, store, load],
)
test('scenarios', scenarios, args: meson.current_source_dir(), env: test_env, timeout: 600)
