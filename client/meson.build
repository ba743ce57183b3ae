subdir('assets')
subdir('web')
subdir('window')
