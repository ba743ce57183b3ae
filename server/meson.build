rookeryd = executable('rookeryd', 'main.c', world_files, web_files, dependencies: host, install: true)
subdir('service')
