# What needs no screen, so that its tests run in a build without the window too.
window_model = declare_dependency(
  link_with: static_library('window_model',
    files('atlas.c', 'board.c', 'camera.c', 'entry.c', 'facts.c', 'transcript.c'),
    dependencies: [common, maths],
  ),
  dependencies: [common, maths],
)

window_sources = []
window_needs = []
window_libraries = []
window_built = true
foreach name : ['sdl2', 'SDL2_ttf', 'fontconfig']
  found = dependency(name, required: get_option('window'), include_type: 'system')
  window_libraries += found
  window_built = window_built and found.found()
endforeach

if window_built
  # SDL.h would bring in every x86 intrinsic, which is most of the time to compile and lint.
  no_intrinsics = declare_dependency(compile_args: '-DSDL_DISABLE_IMMINTRIN_H')
  window_needs = window_libraries + [window_model, no_intrinsics]
  window_sources = files(
    'board_overlay.c', 'board_scene.c', 'files.c', 'font.c', 'input.c', 'map_scene.c',
    'messages.c', 'painter.c', 'prompts.c', 'sheet.c', 'sidebar.c', 'sound.c', 'text_scene.c', 'waiter.c',
    'map_buttons.c', 'window.c',
  ) + [custom_target('window_files',
    input: asset_files,
    output: 'window_files.c',
    command: [embed, '@OUTPUT@', 'window_files', meson.current_source_dir(), '@INPUT@'],
  )]
endif
