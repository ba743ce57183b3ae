executable('floor', 'floor.c', dependencies: libevent)
executable('loadgen', 'loadgen.c', 'measure.c')
executable('players', 'players.c', 'measure.c', dependencies: maths)
