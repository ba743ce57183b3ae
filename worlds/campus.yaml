# The default world. The library, the science block and the tunnels are locked, and the key to each
# may lie in the open or in either of the others. Somewhere among them are a strongbox and its key.
# The strongbox holds the thistle key, which opens the Order's three dens, and Rodney is in one.
title: Thistlewick University
rooms: campus.txt
goal: rodney

story: >
  Rodney the raven, your college's mascot, was taken from his perch last night, and the trail of
  feathers ends at the gate of Thistlewick University. They say that a secret society, the Order of
  the Thistle, has dens in the library, the science block and the tunnels, and that the way in takes
  some unlocking. Find him, bring him back to this gate, and call for a ride home.
ending: >
  The taxi pulls away with Rodney on the dashboard, shouting things at Thistlewick that he did not
  know yesterday. Behind you, in a tunnel, somebody calls an emergency meeting.

kinds:
  adventure:
    hold_doors: true
    spare_keys: 50
    key_points: 40
    rescue_points: 150
    homecoming_points: 100
    foil_points: 30
    good_turn_points: 30
    friend_points: 20
    arcade_points: 20
    nap_penalty: 150
    words:
      first_steps: >
        Walk with n, s, e and w. 'take' things and 'talk' to people: do them a favour, and they will
        remember it. Walking is hungry work, so 'eat' before you fall asleep, and keep some charge
        for the call home. Lost? Try 'map', 'status' or 'help'.
      phone: Your phone is at {amount}%. The call for your ride, when you 'leave', needs 20%.
  player:
    hunger_seconds: 10
    hunger_moves: 2
    wake_health: 60
    sleep_loss_percent: 50
    restart_restores: false
    battery_seconds: 7
    call_charge: 20
    arcade_prize: 5
    gives_money: true
    harder_percent: 30
    hardest_percent: 60
    words:
      starts_again: >
        A porter walks you back to the gate. Your things stay behind, and nobody has charged your
        phone.

  # Keys, and what they open.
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
    description: Somebody has used it as a bookmark. Its tag says "Strongbox. Do not lose".
  iron_key:
    like: key
    description: As long as your hand, and rusty with steam. Its tag says "Tunnels, by loading dock".
  thistle_key:
    like: key
    description: >
      The bow is a thistle, and accurate enough to hurt. Its tag says "Dens: back of library,
      observatory, end of tunnels. SECRET."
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
    description: It is bolted down, and has a small silver keyhole. The lid says "Key to the dens. Mine."

  # Money, and what it buys.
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
  chicken:
    like: decoy
    noun: rubber chicken
    aliases: decoy
    description: >
      Somebody has painted it black. A villain in a hurry would take it for a raven, and run off.
  prize_counter:
    like: stall
    ware: chicken
    price: 15
    description: >
      Every prize is a black rubber chicken, very like a raven to anyone in a hood. A card says that
      each cabinet pays $5 the first time that you beat it.
  honesty_box:
    like: stall
    article: an
    plural: honesty boxes
    ware: power_bank
    price: 12
    description: The porter sells lost power banks from it. Each will charge a phone anywhere, once.
  meter:
    like: outlet
    noun: coin-operated outlet
    aliases: socket plug
    price: 6
    description: The business school sponsors it. The free ones are further from the gate.
  vending: {price: 5, stock: 6, restock_seconds: 120}

  # Food.
  doughnut:
    like: food
    aliases: donut
    nourishment: 15
    description: Left over from a seminar, where it was the only thing with a point in the middle.
  pizza:
    like: food
    noun: slice of pizza
    plural: slices of pizza
    nourishment: 30
    description: Some club put it out as bait for new members.

  # People.
  humanities:
    remembers: true
    rest_seconds: 150
    topics:
      rodney raven: >
        "Is any of us truly not in a sack?" {thing} has not seen him.
      charity tin money: >
        "Eat my poutine here, and half of what you have goes to a good cause. Once is enough, and
        after that you are family. Sneak off to eat it, and we are finished."
      order thistle society: >
        "Cowards, structurally. They never rob anyone who has a friend in the room. Any of us would
        stand by you, if you had done us a favour."
      essay: '"It is on the absence of the author. I have not started it, which is the argument."'
  physics:
    remembers: true
    rest_seconds: 90
    linger_seconds: 15
    topics:
      rodney raven: '"I know exactly how fast he is going, so I cannot tell you where he is."'
      food: >
        "Three in five are perfectly safe! Bring me a glowing sample, and I will tell you which."
      samples sample: '"Try the science block. Thirty dollars each. Carry it quickly."'
      order thistle society: >
        "Dark-adapted, under those hoods. One 'flash' of a phone and they see spots for ages."
      mercury: >
        "No effect whatever," says {thing}, to the wall beside you.
  business:
    remembers: true
    overheard: true
    price: 12
    topics:
      rodney raven hint: >
        "That information is a product. You may 'buy' it."
      treasure lockers: >
        "There are medals in the lockers, and one key fits them all. 'give' me anything shiny, and
        you are a valued client, with hints at half price."
      order thistle society: >
        "Poor at due diligence. They would take a rubber chicken for a raven. The arcade sells them."
      startup: '"It is like ravens, but as a service."'
  cs:
    remembers: true
    rest_seconds: 120
    topics:
      rodney raven: '"Have you tried looking where he is not, and taking the complement?"'
      phone battery outlets: >
        "The outlet in the computer lab is free, and there is one behind each of the three locks.
        Help me out, and I will top you up from the laptop."
      order thistle society: >
        "They always wait on the shortest path. Take the second shortest. And they cannot walk past
        a fidget spinner."
      assignment: '"It worked yesterday, and all that I changed was everything."'
  nefarious:
    remembers: true
    topics:
      rodney raven: '"Never heard of him. And he bites."'
      order thistle society: '"There is no such Order, and we are not taking new members."'
      keys dens: >
        "The key to the dens is certainly not in a strongbox," says {thing}, sweating.
      phone: '"Lend me yours some time, and I might forget that I ever saw you."'
  hooded_figure:
    like: pursuer
    aliases: villain cloak
    ambushers: 3
    chasers: 1
    description: A member of the Order of the Thistle, in full cloak and running shoes.
    words:
      alarm: >
        {thing} shrieks with joy, which is a mistake. Whistles answer from all over the campus: the
        Order is coming! Keep moving, and look out for an ambush on the way home.
  fresher:
    like: companion
    noun: lost first-year
    description: Has been looking for room B12 since September, and still has the welcome pack.
    topics:
      shortcuts: >
        "I have fallen down all of them. The chute in the Thesis Graveyard and the slide in Silent
        Study get you out of the library. The Freight Lift gets you out of science, and the ladder in
        the Steam Tunnel comes up in the gym."
      dens rodney raven: >
        "I tried every door with a thistle on it, in case it was B12. They are past Periodicals and
        Silent Study, the Cyclotron and the Graduate Office, and at the far end of the tunnels."
      pack welcome: >
        "It says that the Computer Lab has a free outlet, and that you should never eat anything that
        a physicist hands you with tongs."
      b12 room: >
        "I am starting to think that it is a vitamin. You can 'drop' me anywhere, really."
    words:
      joins: "{thing} decides that {actor} must know the way to room B12, and tags along. (Try 'talk'.)"
      chats: "{thing} whispers, \"I have been lost in every room of this place. Ask me anything.\""

  # One twist is drawn for each round.
  freshers_fair:
    like: twist
    noun: Freshers' Fair
    description: It is the day of the Freshers' Fair, and the clubs have put out pizza as bait.
    extra: pizza
    extra_count: 2
  prize_day:
    like: twist
    noun: Prize Day
    description: It is Prize Day, and the winners have been dropping their medals all over the campus.
    extra: medal
    extra_count: 3
  deadline_night:
    like: twist
    noun: Deadline Night
    description: It is Deadline Night. Computer science students are everywhere, and will pay for help.
    extra: cs
    extra_count: 2
  exam_week:
    like: twist
    noun: Exam Week
    description: It is Exam Week. Nerves make everyone hungrier, and the Dean has sent doughnuts.
    from_round: 2
    hunger_percent: 125
    extra: doughnut
    extra_count: 3
  cold_snap:
    like: twist
    noun: Cold Snap
    description: There is a cold snap, and phones hate it. Your battery will run down half as fast again.
    from_round: 2
    battery_percent: 150
    extra: power_bank
  budget_cuts:
    like: twist
    noun: Budget Cuts
    description: The budget has been cut. Prices have doubled, and the silver is being left out for sale.
    from_round: 2
    price_percent: 200
    extra: treasure
    extra_count: 2
  spinner_craze:
    like: twist
    noun: Spinner Craze
    description: Fidget spinners are back. Leave them lying, for no hooded figure can run past one.
    from_round: 2
    extra: spinner
    extra_count: 5
  general_meeting:
    like: twist
    noun: The Order's General Meeting
    description: The Order holds its General Meeting today. It has more spies about, and quicker feet.
    from_round: 3
    chase_percent: 125
    extra: nefarious
    extra_count: 2

  # Badges. A player's title is the last of these that they have earned.
  sleepyhead: {like: badge, noun: Sleepyhead, naps: 3, description: Knows the floors intimately.}
  graduate: {like: badge, noun: Graduate, wins: 1, description: Saw Rodney home.}
  good_egg: {like: badge, noun: Good Egg, good_turns: 5, description: Holds doors. Shares maps.}
  wizard: {like: badge, noun: Arcade Wizard, arcade_wins: 6, description: Came for a raven.}
  socialite: {like: badge, noun: Socialite, friends_made: 8, description: Is owed favours.}
  locksmith: {like: badge, noun: Locksmith, keys_found: 15, description: Jingles when walking.}
  perch: {like: badge, noun: Rodney's Perch, rescues: 3, description: Has the claw marks to prove it.}
  bane: {like: badge, noun: Thistle's Bane, villains_foiled: 12, description: Is Item 1 in the minutes.}
  fellow: {like: badge, noun: Fellow, wins: 10, description: May walk on the lawn.}
  chancellor: {like: badge, noun: Chancellor, wins: 30, description: Has a parking space.}

locks:
  - {between: [Library Steps, Circulation Desk], key: library_card}
  - {between: [Science Porch, Science Lobby], key: lab_pass}
  - {between: [Loading Dock, Boiler Room], key: iron_key}
  # The dens.
  - {between: [Periodicals, Map Room], key: thistle_key}
  - {between: [Silent Study, Rare Books Vault], key: thistle_key}
  - {between: [Cyclotron, Observatory], key: thistle_key}
  - {between: [Graduate Office, Observatory], key: thistle_key}
  - {between: [Pipe Junction, Wine Cellar], key: thistle_key}
  - {between: [Robing Room, Hall of the Thistle], key: thistle_key}
  - {between: [Lost Property, Trophy Vault], key: thistle_key}

place:
  # The way to Rodney. Each key is dealt where those dealt before it can lead.
  - kind: library_card
    rooms: [Duck Pond, Lecture Theatre, Swimming Pool,
            Chemistry Lab, Mercury Store, Geology Museum, Cold Room, Graduate Office,
            Steam Tunnel, Lost Property, Pipe Junction, Robing Room]
  - kind: lab_pass
    rooms: [Greenhouse, Book Return, Gymnasium,
            Reading Room, Periodicals, The Stacks, Thesis Graveyard, Silent Study,
            Steam Tunnel, Lost Property, Pipe Junction, Robing Room]
  - kind: iron_key
    rooms: [Bicycle Sheds, Registrar's Queue, Business School Atrium,
            Reading Room, Periodicals, The Stacks, Thesis Graveyard, Silent Study,
            Chemistry Lab, Mercury Store, Geology Museum, Cold Room, Graduate Office]
  - kind: silver_key
    rooms: [Reading Room, Periodicals, Thesis Graveyard, Silent Study,
            Geology Museum, Cold Room, Cyclotron, Graduate Office,
            Lost Property, Pipe Junction, Robing Room]
  - kind: strongbox
    rooms: [Reading Room, Periodicals, Silent Study, Mercury Store, Cold Room, Graduate Office,
            Lost Property, Pipe Junction, Robing Room]
  - {kind: thistle_key, inside: strongbox}
  - kind: rodney
    rooms: [Map Room, Rare Books Vault, Observatory,
            Trophy Vault, Clock Tower Footings, Hall of the Thistle, Fallout Shelter]

  # Money.
  - kind: key
    rooms: [Porters' Lodge, Bicycle Sheds, Founder's Walk, The Quad, Library Steps, Duck Pond]
  - {kind: box, rooms: [Gymnasium, Swimming Pool, Student Union, Lecture Theatre]}
  - {kind: box, rooms: [The Stacks, Graduate Office, Robing Room, Lost Property]}
  - {kind: medal, count: 3, inside: box}
  - {kind: chalice, rooms: [Trophy Vault, Robing Room, Lost Property, Wine Cellar]}
  - {kind: treasure, rooms: [Thesis Graveyard, Map Room, Geology Museum, Duck Pond]}
  - {kind: prize_counter, rooms: [Arcade]}
  - {kind: honesty_box, rooms: [Porters' Lodge]}
  - {kind: meter, rooms: [Arcade]}
  - {kind: meter, rooms: [Business School Atrium]}

  # Food, and things best left alone.
  - {kind: doughnut, count: 3, rooms: anywhere}
  - {kind: pizza, count: 2, rooms: anywhere}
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

# What the scenery invites. These only tell, so that each round can still be dealt afresh.
rules:
  - when: [take cloaks, wear cloaks, use cloaks]
    in: Robing Room
    then:
      - tell: >
          You try one on. It says TARQUIN across the back, and the whole Order knows Tarquin, who
          owes them money. You hang it up again. A rubber chicken would fool them better.
  - when: take banknote
    in: Thesis Graveyard
    then:
      - tell: >
          It is a ten-shilling note, and no machine here would take it. You put it back at page 91,
          to give him hope.
  - when: [give pizza to ducks, give doughnut to ducks, feed ducks]
    in: Duck Pond
    then:
      - tell: The ducks cannot accept gifts while the matter of the raven is under review. Eat it yourself.
  - when: talk ducks
    in: Duck Pond
    then:
      - tell: >
          One duck looks hard at the library, one at the science block and one at the loading dock.
          You did not hear it from them.
  - when: [talk duck, use duck]
    in: Computer Lab
    then:
      - tell: >
          You take the duck through it, step by step: three locks, then the strongbox and its silver
          key, then the dens. Halfway through, you see that you could just 'buy' a hint.
  - when: use printer
    in: Computer Lab
    then:
      - tell: You send it a LOST RAVEN poster. It senses that this matters, and runs out of cyan.
  - when: [talk pigeon, take pigeon]
    in: Porters' Lodge
    then:
      - tell: Its office hours are on Thursdays.
  - when: [take cone, wear cone]
    in: Main Gate
    then:
      - tell: The lion has had it longer than you have been alive, and you leave it to him.
  - when: [rub shoe, touch shoe]
    in: Founder's Walk
    then:
      - tell: You feel slightly luckier, and he is slightly smaller.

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
    armchairs have taken the shapes of particular professors. A thistle is carved on the east door.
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
    The door to the north has a thistle on it.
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
    list says that the head of department keeps a key with a thistle on it in a strongbox, and has
    lost both the strongbox and its key.
  Mercury Store: >
    Silver beads roll along the cracks in the floor, keeping pace with you. The safety log starts in
    a neat hand, and ends in a drawing of a very happy hat.
  Loading Dock: >
    Pallets of exam paper wait beside one torn sack of best raven feed. A trail of seed runs east,
    under an iron door marked NOTHING DOWN HERE. The freight lift to the south has no call button.
  Boiler Room: >
    A boiler the size of a bus heats the campus from May to September. Its gauge is marked Cold,
    Warm and Run. Sooty footprints lead on into the dark.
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
    still understands is the length of tape that holds down the switch. A thistle is chalked on the
    south door.
  Freight Lift: >
    The quilted walls bear the marks of equipment that did not want to go. There is one button. It
    lets you out to the north, on the loading dock, and the doors do not wait for second thoughts.
  Pipe Junction: >
    Eleven pipes meet here and twelve leave. Each has a red wheel and a tag that says DO NOT, the
    rest having rotted away. The door to the south is stencilled with a thistle.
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
    years ago. Do not ask anybody how it is going, or why there is a thistle on the east door.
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

scenery:
  Main Gate:
    lions lion statues: Both have seen better centuries. The one in the cone looks the happier.
    cone: It has been on that lion so long that it appears on the university's crest.
    raven chalk gatepost: >
      Under the smudged raven, in a different hand: "YOU SAW NOTHING".
    gate: Wrought iron, and rusted open in a spirit of wider access.
  Porters' Lodge:
    pigeonholes: All are stuffed with reminders to empty your pigeonhole.
    pigeon: It has the one marked Visiting Lecturer, and gets more post than most.
    notice frame: The frame has a small brass plate, marking the notice's twenty-fifth year.
  Student Union:
    posters poster walls layers: >
      You peel back a corner, and learn of a sit-in against decimal currency.
  Arcade:
    slots slot coin: Jammed with a folded exam paper. The answers on it are rather good.
  Reading Room:
    lamps lamp: Each throws a pool of light just big enough to sleep in.
    tables table: >
      Carved deep in the oak: "I should have started sooner. 1887."
    dome: You look up, and your neck clicks. Forty people turn round.
  Periodicals:
    review issues issue gravel: The missing one is the swimsuit number.
    armchairs armchair chairs: One still has the professor in it.
    thistle door: The keyhole is in the middle of the prickles. This is one of the Order's dens.
  Map Room:
    drawers drawer: California is an island in the top three, and a rumour in the rest.
    plan campus hole: >
      Three places are ringed: this room, the observatory, and the end of the tunnels.
  Bicycle Sheds:
    wheels wheel railings: The locks are excellent.
    bicycle bike ivy gears: A wren looks out of the saddlebag, and shows you its permit.
  Founder's Walk:
    founder bronze statue: He made his fortune in gravy, and has never let anyone forget it.
    shoe: You give it a rub. It cannot hurt, except him.
    limes avenue trees: They drip on the just and the unjust, but mainly on parked cars.
  Cafeteria:
    special crust: You have a feeling that it will be tomorrow's too.
    trays tray: Each has a puddle in one corner, however you hold it.
    gravy: It has a grain, like timber.
  Library Steps:
    steps: You count thirty-eight. One is out on loan.
    columns motto silentium: Somebody beneath it is shouting, "No, I'm at the LIBRARY."
    turnstile: It wants a library card. Somebody who has one could 'hold' it for a friend.
  Circulation Desk:
    stamp counter: It is set to a date by which you will have forgotten.
    slip spike: >
      Mr Nonymous gives his address as "The Secret Den", and has then crossed out "Secret".
  The Stacks:
    shelves shelf: They go from Aardvarks to Accountancy, and that is just this aisle.
    lights timer: It ticks faster when it sees you reach for something.
    wool: The cut end is chewed.
  Rare Books Vault:
    textbook book glass: The publisher has offered a large sum to have it destroyed.
  Duck Pond:
    ducks duck: They decline to comment, pending peer review.
    trolley: It is listed as a building of special interest.
    pond water: Green, thick, and the subject of two doctorates.
  The Quad:
    lawn grass: Four hundred years of rolling, and nobody has enjoyed it yet.
    path: Officially it does not exist. It was resurfaced last spring.
    signpost signposts: All four arms say Other.
  Registrar's Queue:
    rope maze: There is a small cairn at the third bend.
    display: It flickers, and goes back to 11.
    ticket machine: On the back of each ticket is a form for requesting a ticket.
    gate: It is worn very smooth.
  Lecture Theatre:
    blackboards blackboard: You slide one up. The one behind it says "and hence".
    seats seat row gum: They are built to keep you awake, and have never once succeeded.
  Book Return:
    chute: It is polished bright by trousers, and too steep to climb.
    bin dent: The dent is wearing a scarf.
  Thesis Graveyard:
    volumes theses thesis: You open one. It thanks a cat.
    banknote: It is no longer legal tender. He knows.
    chute: A sign says BOOKS ONLY, above a well-used step.
  Silent Study:
    people rows: They heard you look.
    crisps bag: Nearly there. Perhaps by Thursday.
    slide escape: There is a faint smell of chlorine from the bottom.
    thistle door: The keyhole is in the middle of the prickles. This is one of the Order's dens.
  Greenhouse:
    gerald: Gerald looks back.
    fence: It is bent outward.
    plants plant panes: The labels are in Latin so that the plants will not know what is planned.
  Science Porch:
    sign: It says 0. The 1 is still in its wrapper.
    doors glass: They want a lab pass. Somebody who has one could 'hold' them for a friend.
  Computer Lab:
    screens screen faces: >
      Fifty-nine show errors. The sixtieth shows none, and its owner is terrified.
    duck desk: You explain your mission to the duck, and it does seem clearer.
    printer: It senses that you are in no hurry, and prints a perfect test page.
  Philosophy Corridor:
    crack ceiling: You cannot look at the same crack twice.
    footprints: Running shoes, and beside them the drag of a hem.
    doors names: One says "Back in five minutes, in some sense".
  Business School Atrium:
    fig tree: It has been set targets.
    tile: You have now been brought to you by a firm of auditors.
    stairs glass: They go up, and are described as a journey.
  Gymnasium:
    desks desk bars: Every desk has one short leg. There is a man who sees to it.
    trapdoor hinge: No handle on this side. It would make a quick way out of the tunnels.
    feather: Glossy, black, and indignant.
  Swimming Pool:
    lanes lane water pool: The third lane has a wake in it, and a floating ring binder.
    slide: Every so often it delivers a historian.
  Chemistry Lab:
    benches bench: Each scar is signed and dated.
    ceiling: There is a pair of goggles in it.
    orange flask: It has started to show an interest in visitors.
  Science Lobby:
    portraits portrait professors eyebrows: The eleventh is a painting of some shoes.
    list staff: >
      The head of department is also down as Treasurer of something, crossed out, with a plaster.
  Mercury Store:
    beads mercury cracks: You stop. They stop.
    log hat drawing: The last legible entry reads, "Feel MARVELLOUS".
  Loading Dock:
    pallets paper: Blank, and already a little disappointed in you.
    sack feed seed trail: The sack was opened from the inside.
    lift: You can ride it out of the science block, but not in.
  Boiler Room:
    boiler: It is called Doris, and is not to be startled.
    gauge: The needle is resting just short of Run.
    footprints: They stop at each corner, where somebody has trodden on a cloak.
  Steam Tunnel:
    pipes pipe: One of them is humming the university song.
    arrows wall: Under one is written "This way", and under that, "No".
    ladder trapdoor: It comes up in the gymnasium, and will not let you back.
  Lost Property:
    umbrellas umbrella: Yours is here. You had not yet noticed that it was gone.
    gloves glove: All left.
    department metaphysics trolley: They ask whether you can prove that they are lost.
    thistle door: The south door has a thistle on it. This is one of the Order's dens.
  Geology Museum:
    rocks rock boxes: Number 412 is thought to be slightly greyer.
    scone label: It is used for cutting the others.
  Pendulum Hall:
    ball pendulum wire: There is a dent in it, in the shape of a welcome pack.
    signs sign: It says DUCK, and has been taken for a direction to the pond.
  Cyclotron:
    magnets ring: Eleven bunches of keys and a filing cabinet are stuck to the far side.
    tape switch: It is cited in forty papers.
    thistle door: The chalk is fresh. This is one of the Order's dens.
  Freight Lift:
    walls marks quilt: Some of them look like fingernails.
    button: It is labelled "Yes".
  Pipe Junction:
    pipes pipe: You count them again, and wish that you had not.
    wheel wheels tag tags: You do not.
    thistle door: >
      Under the stencil: "No den here". This is one of the Order's dens.
  Robing Room:
    cloaks cloak pegs: Several pegs are bare. Their owners are about somewhere.
    tape tapes names: TARQUIN (GRAND INQUISITOR). Wash separately.
    thistle door: The south door has a thistle on it. This is one of the Order's dens.
  Trophy Vault:
    badger owl moose mascots: The moose still has somebody's sandwiches in it.
    plinth perch: The label is already engraved, and spells it "Ravin".
  Cold Room:
    tubs tub shelves samples lunches: One is either a spleen or a very good risotto.
    labels label: The top one says "DEFINITELY not".
    frost: Somebody has written HELP in it, and somebody else has added a citation.
  Graduate Office:
    desks desk people: They have a rota for despair.
    bag: It has a second author in it.
    calendar: The 30th is ringed, with the word SUBMIT and, later, "ha".
    thistle door: Nobody here has noticed it. This is one of the Order's dens.
  Observatory:
    telescope: You look. It is the special again.
    log: The sack is recorded as magnitude two, and variable.
    dome: It stuck during an eclipse, which they heard was lovely.
  Fallout Shelter:
    bunks bunk: The top ones are allotted by salary.
    peaches tins: There is no tin opener. It fell between two budgets.
    envelope agenda: Item 1 is Apologies for Absence. Three days have been allowed.
  Wine Cellar:
    claret racks wine: The 1961 is being saved for an occasion, such as agreement.
    corks cork: He went for the good ones.
  Hall of the Thistle:
    candles candle: They have a flicker setting, which is kept for initiations.
    table weed: It was meant to be a thistle, and is widely taken for a pineapple.
    minutes: >
      Item 4: new Treasurer has been bitten.
  Clock Tower Footings:
    weights clock shaft: You work out when they will reach the floor, and step to one side.
    crackers: Only the spite is left.
    nevermore wall: >
      Beneath it, smaller: "or at least not Tuesdays".
