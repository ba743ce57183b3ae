cmocka = dependency('cmocka')
test_env = {'ROOKERY_SOURCE': meson.project_source_root()}

subdir('unit')
subdir('scenarios')
subdir('bench')
subdir('fuzz')
subdir('trials')
