rookeryd = executable('rookeryd', 'main.c', web_files, dependencies: [check, host], install: true)
subdir('service')
