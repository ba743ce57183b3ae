# These link with sim alone: no game, SQLite or libevent.
foreach name : ['entities', 'journal', 'layout', 'search']
  test('sim ' + name, executable('test_' + name, 'test_' + name + '.c', dependencies: [cmocka, sim]))
endforeach
