scenarios = executable('scenarios', 'main.c', dependencies: scenario)
test('scenarios', scenarios, args: meson.current_source_dir(), env: test_env, timeout: 600)
