# The default world. The open campus hides a library card and a lab pass. The library hides the key
# to a strongbox in the science block, and that holds the key to the tunnels, where Rodney is.
title: Thistlewick University
rooms: campus.txt
goal: rodney

story: >
  Rodney the raven, your college's mascot, was taken from his perch last night, and the trail of
  feathers ends at the gate of Thistlewick University. They say that a secret society meets in the
  tunnels under its south-east corner, and that the way down takes some unlocking. Find him, bring
  him back to this gate, and call for a ride home.
ending: >
  The taxi pulls away with Rodney on the dashboard, shouting things at Thistlewick that he did not
  know yesterday. Behind you, in a tunnel, somebody calls an emergency meeting.

kinds:
  library_card:
    like: key
    aliases: card
    description: The photograph could be of anybody, which is lucky. It works the library's turnstile.
  lab_pass:
    like: key
    plural: lab passes
    aliases: pass lanyard
    description: It hangs from a slightly melted lanyard, and opens the science block.
  silver_key:
    like: key
    description: Somebody has used it as a bookmark. Its tag says "Strongbox, science block".
  iron_key:
    like: key
    description: As long as your hand, with a thistle on the bow. Its tag says "Loading dock".
  key:
    noun: locker key
    description: It fits every locker on the campus, which saved the university a good deal.
  box:
    noun: dented locker
    aliases: locker
    description: Something slides about inside when you thump it. It needs a locker key.
  strongbox:
    like: box
    plural: strongboxes
    key: silver_key
    description: It is bolted down, and has a small silver keyhole. The lid says "Tunnel key. Mine."
  medal:
    like: treasure
    noun: gold medal
    description: Awarded for Punctuality, and never collected.
  chalice:
    like: treasure
    noun: ceremonial chalice
    worth: 60
    description: Solid silver, set with garnets, and smelling of instant noodles.
  radioactive:
    noun: glowing sample
    description: It is a lovely shade of green, and warm, and your fillings can hear it.
  doughnut:
    like: food
    aliases: donut
    nourishment: 20
    description: Left over from a seminar, where it was the only thing with a point in the middle.
  pizza:
    like: food
    noun: slice of pizza
    plural: slices of pizza
    nourishment: 40
    description: Some club put it out as bait for new members.
  fresher:
    like: companion
    noun: lost first-year
    description: Has been looking for room B12 since September, and still has the welcome pack.
    words:
      joins: "{thing} decides that {actor} must know the way to room B12, and tags along."
      chats: "{thing} whispers, \"I saw people in cloaks at the loading dock. Is that a module?\""

locks:
  - {between: [Library Steps, Circulation Desk], key: library_card}
  - {between: [Science Porch, Science Lobby], key: lab_pass}
  - {between: [Loading Dock, Boiler Room], key: iron_key}

place:
  # The way to Rodney. Doors lock again, so there are spare keys for friends.
  - kind: library_card
    count: 2
    rooms: [Bicycle Sheds, Duck Pond, Greenhouse, Registrar's Queue, Lecture Theatre, Book Return]
  - kind: lab_pass
    count: 2
    rooms: [Swimming Pool, Gymnasium, Philosophy Corridor, Computer Lab, Loading Dock, Cafeteria]
  - kind: silver_key
    rooms: [Map Room, Rare Books Vault, Thesis Graveyard, Silent Study, Periodicals, Reading Room]
  - kind: strongbox
    rooms: [Cold Room, Observatory, Geology Museum, Graduate Office, Cyclotron, Chemistry Lab]
  - {kind: iron_key, count: 3, inside: strongbox}
  - kind: rodney
    rooms: [Trophy Vault, Clock Tower Footings, Hall of the Thistle, Fallout Shelter, Wine Cellar]

  # Money.
  - kind: key
    rooms: [Porters' Lodge, Bicycle Sheds, Founder's Walk, The Quad, Library Steps, Duck Pond]
  - {kind: box, rooms: [Gymnasium, Swimming Pool, Student Union, Lecture Theatre]}
  - {kind: box, rooms: [The Stacks, Graduate Office, Robing Room, Lost Property]}
  - {kind: medal, count: 3, inside: box}
  - {kind: chalice, rooms: [Trophy Vault, Robing Room, Lost Property, Wine Cellar]}
  - {kind: treasure, rooms: [Thesis Graveyard, Map Room, Geology Museum, Duck Pond]}

  # Food, and things best left alone.
  - {kind: doughnut, count: 4, rooms: anywhere}
  - {kind: pizza, count: 4, rooms: anywhere}
  - {kind: spinner, count: 3, rooms: anywhere}
  - {kind: radioactive, count: 2, rooms: [Cyclotron, Mercury Store, Cold Room, Fallout Shelter]}

  # Students, besides the four whom the room file places.
  - {kind: humanities, rooms: [The Quad, Library Steps, Reading Room, Duck Pond]}
  - {kind: physics, count: 2, rooms: [The Quad, Lecture Theatre, Science Porch, Founder's Walk]}
  - {kind: business, rooms: [Student Union, Cafeteria, Founder's Walk]}
  - {kind: cs, rooms: [Arcade, Student Union, Cafeteria]}
  - {kind: fresher, rooms: [Registrar's Queue, Philosophy Corridor, The Stacks, Pendulum Hall]}
  - {kind: nefarious, rooms: [Loading Dock, Gymnasium, Book Return, Registrar's Queue]}
  - {kind: nefarious, rooms: [Steam Tunnel, Pipe Junction, Robing Room]}

cabinets:
  - {room: Arcade, file: maps/porch.ber, title: The Porch}
  - {room: Arcade, file: maps/pantry.ber, title: The Pantry}
  - {room: Arcade, file: maps/orchard.ber, title: The Orchard}
  - {room: Arcade, file: maps/cloister.ber, title: The Cloister}
  - {room: Arcade, file: maps/switchback.ber, title: Switchback}
  - {room: Arcade, file: maps/archive.ber, title: The Archive}
  - {room: Arcade, file: maps/catacombs.ber, title: The Catacombs}
  - {room: Arcade, file: maps/citadel.ber, title: The Citadel}
  - {room: Arcade, file: maps/rooftops.ber, title: The Rooftops}
  - {room: Arcade, file: mazes/belfry.maze, title: The Belfry}
  - {room: Arcade, file: mazes/crossroads.maze, title: The Crossroads}
  - {room: Arcade, file: mazes/labyrinth.maze, title: The Labyrinth}

descriptions:
  Main Gate: >
    Two stone lions guard Thistlewick University, one of them in a traffic cone. The taxi dropped
    you here, and here is where it will pick you up. Somebody has chalked a raven on the gatepost,
    and somebody else has tried to rub it out.
  Porters' Lodge: >
    Three hundred pigeonholes, one pigeon. A notice says that the porter is back in five minutes; it
    has been framed. From somewhere to the east comes the bleeping of an arcade.
  Student Union: >
    The posters on the walls are so many layers deep that the room is a foot narrower than it was
    built. The top layer announces an election, a protest against the election, and salsa. The
    arcade flashes to the east, and the south smells of gravy.
  Arcade: >
    A dozen cabinets glow in a room with no window and no clock. The coin slots were jammed on free
    play in 1994, by an engineering student who is believed to be still in here somewhere. Nobody
    has ever felt hungry in the middle of a game.
  Reading Room: >
    Green lamps stand along oak tables under a dome that magnifies every sound. Somebody coughed in
    here last Tuesday and it has not quite finished.
  Periodicals: >
    Every issue of the Quarterly Review of Gravel is here, except the one that anybody wants. The
    armchairs have taken the shapes of particular professors.
  Map Room: >
    Wide, shallow drawers hold the world as it has been misunderstood since 1540. A plan of the
    campus lies on top, and a gloved finger has worn a hole in its south-east corner.
  Bicycle Sheds: >
    Forty front wheels are securely locked to the railings. The one whole bicycle has been here so
    long that ivy has gone through the gears, and it is now a protected habitat.
  Founder's Walk: >
    An avenue of limes leads past a bronze of the founder, who points sternly at the cafeteria.
    Students rub his left shoe for luck before exams. It is now two sizes smaller than the right.
  Cafeteria: >
    Today's special is yesterday's special, with a crust. The trays are still warm and wet from the
    machine, and the gravy is sold by the slice.
  Library Steps: >
    Thirty-nine steps climb to a row of columns and the motto SILENTIUM, under which everybody takes
    their phone calls. The turnstile to the east admits nobody without a library card.
  Circulation Desk: >
    A date stamp lies on the counter like a judge's gavel. The top slip on the overdue spike is for
    Care and Feeding of Large Black Birds, borrowed last week by a Mr A. Nonymous.
  The Stacks: >
    Steel shelves run off into the dark, and the lights are on a timer that is slightly shorter than
    any errand. A length of wool is tied to the end of Medieval History. It has been cut.
  Rare Books Vault: >
    The air is cool, dry and better looked after than the students. Under glass lies the
    university's greatest rarity: a set textbook with no later edition.
  Duck Pond: >
    The ducks have tenure. They watch you from around a half-sunk shopping trolley, with the look of
    birds who know something about a raven and have been paid in bread.
  The Quad: >
    A perfect square of lawn, on which only Fellows may walk, is crossed by a deep diagonal path.
    The library lies off to the north-east and the science block to the south. Everything else is
    signposted as Other.
  Registrar's Queue: >
    A rope maze folds a quarter of a mile into one small room. The display is serving number 12, and
    the ticket machine is offering 840. A one-way gate to the east lets out those who have given up.
  Lecture Theatre: >
    Four hundred seats slope down to nine sliding blackboards, all saying "which is obvious". The
    back row has been upholstered, over the years, in gum.
  Book Return: >
    A brass chute comes out of the library's wall to the east, above a canvas bin. It was meant to
    carry books inward, but was fitted by the lowest bidder. The dent in the bin is about the size
    of a student.
  Thesis Graveyard: >
    Six thousand black volumes stand here, each opened once, by a parent. One author left a banknote
    at page 90 as a test, and visits it every spring. A brass chute in the west wall offers a quick
    way out, and none back.
  Silent Study: >
    Rows of people are not making any noise at each other. One has been opening the same bag of
    crisps since noon. The fire escape to the south is a spiral slide, strictly downhill.
  Greenhouse: >
    Warm drips fall from the panes on to plants with Latin names and one called Gerald. Gerald has a
    fence. The fire door in the south wall has no handle on this side.
  Science Porch: >
    A sign counts the days since the last incident, and has been made with room for only one digit.
    The glass doors to the south slide open for a lab pass and for nothing else.
  Computer Lab: >
    It is always three in the morning here. Sixty screens light sixty faces, and a rubber duck on
    the help desk has heard things that no duck should. The printer says that it is ready, which is
    a lie.
  Philosophy Corridor: >
    Every door bears a name and a question mark. A long crack in the ceiling has been reported many
    times, but the department cannot agree that it is the same crack. Muddy footprints lead south.
  Business School Atrium: >
    Five storeys of glass enclose one fig tree, which has a sponsor. So do the stairs, the echo and,
    for as long as you stand on that tile, you.
  Gymnasium: >
    Exam desks are stacked along the wall bars, so the place smells of both kinds of fear. A
    trapdoor by the south wall opens only from below. A black feather is caught in its hinge.
  Swimming Pool: >
    The lanes are marked Slow, Medium and Late for a Seminar. The library's fire slide ends over the
    deep end, thanks to two architects who were not on speaking terms.
  Chemistry Lab: >
    The benches are scarred, the ceiling more so. Something orange has been refluxing in the corner
    since a doctorate that was never finished. A fire door to the north will let you out, but not in
    again.
  Science Lobby: >
    Portraits of eleven great professors line the wall, in order of remaining eyebrows. The staff
    list says that the head of department keeps the tunnel key in a strongbox, and lost the key to
    that in the library.
  Mercury Store: >
    Silver beads roll along the cracks in the floor, keeping pace with you. The safety log starts in
    a neat hand, and ends in a drawing of a very happy hat.
  Loading Dock: >
    Pallets of exam paper wait beside one torn sack of best raven feed. A trail of seed runs east,
    under an iron door marked NOTHING DOWN HERE. The freight lift to the south has no call button.
  Boiler Room: >
    A boiler the size of a bus heats the campus from May to September. Its gauge is marked Cold,
    Warm and Run. Over the roar you think you hear a croak.
  Steam Tunnel: >
    Lagged pipes tick and sigh along a passage just lower than your head. Arrows are chalked on the
    wall by generations of explorers, pointing both ways. A ladder to the north leads up to a
    trapdoor that slams behind you.
  Lost Property: >
    Everything ever mislaid at Thistlewick sinks to this room in the end. There are umbrellas to the
    ceiling, a drift of single gloves, and the whole Department of Metaphysics, still on its moving
    trolley.
  Geology Museum: >
    Nine hundred grey rocks lie in nine hundred grey boxes. One label reads "Scone, cafeteria,
    1961", and gives a hardness of seven.
  Pendulum Hall: >
    A brass ball swings on sixty feet of wire, proving that the Earth turns and that first-years do
    not read signs. You time your crossing with care.
  Cyclotron: >
    A ring of magnets hums a low B flat, and your zip leans toward it. The only part that anybody
    still understands is the length of tape that holds down the switch.
  Freight Lift: >
    The quilted walls bear the marks of equipment that did not want to go. There is one button. It
    lets you out to the north, on the loading dock, and the doors do not wait for second thoughts.
  Pipe Junction: >
    Eleven pipes meet here and twelve leave. Each has a red wheel and a tag that says DO NOT, the
    rest having rotted away.
  Robing Room: >
    Hooded cloaks hang from a row of pegs, for members of the most secret Order of the Thistle. Each
    has a name tape, sewn in by somebody's mother.
  Trophy Vault: >
    Here stand the stolen mascots of a century: a stuffed badger, a plaster owl, the front half of a
    pantomime moose. A new plinth has been dusted, and a small perch screwed to the top.
  Cold Room: >
    Frost furs the shelves, where tissue samples and packed lunches are kept in identical tubs. The
    labels have come off and lie together on the floor.
  Graduate Office: >
    Nine people share four desks and a sleeping bag. The calendar is turned to a hopeful month some
    years ago. Do not ask anybody how it is going.
  Observatory: >
    The great telescope has been aimed at the cafeteria's menu board since the dome stuck. Last
    night's log records no comets, and four hooded figures carrying a sack that swore.
  Fallout Shelter: >
    There are bunks for the twelve most senior administrators, and tinned peaches for two hundred
    years. A sealed envelope on the table holds the agenda for the first meeting afterwards.
  Wine Cellar: >
    The Fellows' claret lies in racks, maturing faster than the Fellows. Several corks have been
    neatly drawn by something with a beak.
  Hall of the Thistle: >
    Black candles, battery-powered, surround a table carved with a giant weed. The minutes lie open:
    "Item 1, steal raven. Item 2, raven has bitten Treasurer. Item 3, elect Treasurer."
  Clock Tower Footings: >
    The weights of the great clock hang down a shaft into this round brick room, sinking an inch at
    every tick. Somebody has been living here on crackers and spite. NEVERMORE is scratched on the
    wall, at ankle height.
