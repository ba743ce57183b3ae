# run.sh builds these for libFuzzer. In any other build, each is a test.
with_libfuzzer = get_option('c_args').contains('-fsanitize=fuzzer-no-link')

fuzz_needs = [convert, host, client_link]
fuzz_support = static_library('fuzz_support',
  'areas.c', 'fuzz.c', 'play.c', 'visit.c', 'worlds.c', with_libfuzzer ? [] : 'driver.c',
  c_args: '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'world'),
  dependencies: fuzz_needs,
)

foreach name, mutations : {
  'ber': 500, 'client': 2000, 'commands': 100, 'config': 500, 'gmcp': 200, 'manifest': 300,
  'maze': 300, 'rooms': 400, 'roster': 1000, 'save': 200, 'scripts': 200, 'telnet': 200,
  'circle': 500, 'merc': 500,
}
  target = executable('fuzz_' + name, 'targets' / name + '.c',
    name in ['gmcp', 'telnet', 'config'] ? [web_files] : [],
    link_with: fuzz_support,
    link_args: with_libfuzzer ? ['-fsanitize=fuzzer'] : [],
    dependencies: fuzz_needs,
  )
  if not with_libfuzzer
    test('fuzz_' + name, target,
      args: [mutations.to_string(), meson.current_source_dir() / 'seeds' / name / '*'],
      suite: 'fuzz',
      timeout: 120,
    )
  endif
endforeach
