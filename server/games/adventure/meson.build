# A new character or thing is one file, which defines NAME_behaviour, and one line here.
adventure_pieces = [
  'characters/business',
  'characters/companion',
  'characters/cs',
  'characters/humanities',
  'characters/nefarious',
  'characters/physics',
  'things/box',
  'things/food',
  'things/key',
  'things/outlet',
  'things/poutine',
  'things/radioactive',
  'things/rodney',
  'things/spinner',
  'things/treasure',
  'things/vending',
]

adventure_sources = files(
  'adventure.c',
  'carrying.c',
  'essentials.c',
  'narration.c',
  'needs.c',
  'offers.c',
  'piece.c',
  'player.c',
  'round.c',
  'student.c',
  'walking.c',
  'winning.c',
)

each_piece = ''
foreach piece : adventure_pieces
  adventure_sources += files(piece + '.c')
  each_piece += ' DO(@0@_behaviour)'.format(piece.split('/')[1])
endforeach
configure_file(output: 'piece_list.h', configuration: {'EACH_PIECE(DO)': each_piece})
