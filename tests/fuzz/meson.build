# run.sh builds these for libFuzzer. In any other build, each is a test.
with_libfuzzer = get_option('c_args').contains('-fsanitize=fuzzer-no-link')

fuzz_needs = [convert, host, client_link]
fuzz_fixtures = '-DFIXTURES="@0@"'.format(meson.current_source_dir() / 'world')
fuzz_support = static_library('fuzz_support',
  'areas.c', 'estate.c', 'fuzz.c', 'play.c', 'server.c', 'snapshot.c', 'visit.c', 'worlds.c',
  with_libfuzzer ? [] : 'driver.c',
  # A new path through the checks is no reason to keep an input.
  c_args: [fuzz_fixtures, with_libfuzzer ? '-fno-sanitize=fuzzer-no-link' : []],
  dependencies: fuzz_needs,
)

fuzz_with_host = ['building', 'console', 'gmcp', 'staff', 'telnet', 'web']
foreach name, mutations : {
  'ber': 500, 'building': 100, 'circle': 500, 'client': 2000, 'commands': 100, 'config': 500,
  'console': 50, 'format1': 20, 'gmcp': 200, 'manifest': 300, 'maze': 300, 'merc': 500,
  'rooms': 400, 'roster': 1000, 'save': 200, 'scripts': 200, 'staff': 50, 'telnet': 200, 'web': 200,
}
  target = executable('fuzz_' + name, 'targets' / name + '.c',
    name in fuzz_with_host + ['config'] ? [web_files] : [],
    c_args: fuzz_fixtures,
    link_with: fuzz_support,
    link_args: [
      with_libfuzzer ? '-fsanitize=fuzzer' : [],
      name in fuzz_with_host ? '-Wl,--wrap=worker_add,--wrap=log_line' : [],
    ],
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
