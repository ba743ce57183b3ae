embed = find_program('embed.py')

subdir('telnet')

common_needs = [utf8proc, jansson]
common = declare_dependency(
  link_with: static_library('common',
    files('buffer.c', 'log.c', 'memory.c', 'nearest.c', 'text.c', 'wrap.c') + telnet_sources,
    include_directories: includes,
    dependencies: common_needs,
  ),
  include_directories: includes,
  dependencies: common_needs,
)
