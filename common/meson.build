embed = find_program('embed.py')

subdir('telnet')

common_sources = files(
  'buffer.c', 'duration.c', 'file.c', 'file_batch.c', 'json_text.c', 'log.c', 'memory.c',
  'name_index.c', 'nearest.c', 'role.c', 'text.c', 'wrap.c',
)
common_needs = [utf8proc, jansson, threads]
common = declare_dependency(
  link_with: static_library('common',
    common_sources + telnet_sources,
    include_directories: includes,
    dependencies: common_needs,
  ),
  include_directories: includes,
  dependencies: common_needs,
)
