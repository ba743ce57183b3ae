executable('floor', 'floor.c', dependencies: libevent)
executable('loadgen', 'loadgen.c')
