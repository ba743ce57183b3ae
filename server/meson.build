rookeryd = executable('rookeryd', 'main.c', web_files, dependencies: host, install: true)
subdir('service')
