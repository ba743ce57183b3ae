# Preloaded into the real server. It comes before a sanitizer's runtime, so it must not need one.
shared_module('faulty_disk', 'faulty_disk.c',
  dependencies: sqlite,
  override_options: ['b_sanitize=none'],
)

executable('rookeryd-replying-first', 'replying_first.c', web_files,
  objects: rookeryd.extract_objects('main.c'),
  link_args: ['-Wl,--wrap=store_commit', '-Wl,--wrap=net_release'],
  dependencies: [host, scenario, convert],
)

executable('lockstep', 'lockstep.c', 
  dependencies: scenario,
)
