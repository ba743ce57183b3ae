rookeryd = executable('rookeryd', 'main.c', web_files, dependencies: [host, convert], install: true)
subdir('service')
