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

# What makes targets quicker under libFuzzer, and which of them have each. Nothing calls these by name.
fuzz_aids = not with_libfuzzer ? {} : {
  'mutator': ['commands', 'save', 'scripts', 'telnet'],
  'parsed_json': ['commands', 'save'],
  'sqlite_memory': ['building', 'commands', 'console', 'format1', 'gmcp', 'save', 'scripts', 'staff', 'telnet', 'web'],
}
fuzz_aid_libraries = {}
foreach aid, users : fuzz_aids
  fuzz_aid_libraries += {
    aid: static_library('fuzz_' + aid, aid + '.c', c_args: '-fno-sanitize=all', dependencies: fuzz_needs),
  }
endforeach

fuzz_with_host = ['building', 'console', 'gmcp', 'staff', 'telnet', 'web']
foreach name, mutations : {
  'ber': 500, 'building': 100, 'circle': 500, 'client': 2000, 'commands': 100, 'config': 500,
  'console': 50, 'format1': 20, 'gmcp': 200, 'manifest': 300, 'maze': 300, 'merc': 500,
  'rooms': 400, 'roster': 1000, 'save': 200, 'scripts': 200, 'staff': 50, 'telnet': 200, 'web': 200,
}
  aids = []
  foreach aid, users : fuzz_aids
    aids += name in users ? [fuzz_aid_libraries[aid]] : []
  endforeach
  target = executable('fuzz_' + name, 'targets' / name + '.c',
    name in fuzz_with_host + ['config'] ? [web_files] : [],
    c_args: fuzz_fixtures,
    link_with: fuzz_support,
    link_whole: aids,
    link_args: [
      with_libfuzzer ? '-fsanitize=fuzzer' : [],
      name in fuzz_with_host ? '-Wl,--wrap=worker_add,--wrap=log_line' : [],
      name in fuzz_aids.get('parsed_json', []) ? '-Wl,--wrap=json_loads' : [],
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
