page_sources = files(
  'index.html',
)

web_files = custom_target('web_files',
  input: page_sources + get_variable('asset_files', []),
  output: 'web_files.c',
  command: [embed, '@OUTPUT@', 'web_page_files', meson.current_source_dir(), '@INPUT@'],
)
