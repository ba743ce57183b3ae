rookeryd = executable('rookeryd', 'main.c', web_files, dependencies: [host, scenario, convert], install: true)
subdir('service')
