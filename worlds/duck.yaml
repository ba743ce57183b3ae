# A small world that is run by scripts: see docs/scripts.md.
title: The Drowned Duck
story: >-
  The ferry has stopped for the night, and so must you. They say that the last ferryman still
  haunts the inn's cellar, that only his parrot knows what would lay him to rest, and that Mags
  will part with the cellar key to nobody who cannot out-lie her at dice.
ending: By morning the story has gone all round the harbour, and nobody will let you pay for a drink.
scripts: [duck/dice.lua, duck/parrot.lua, duck/ferryman.lua]
rooms:
  taproom:
    name: The Taproom
    description: >-
      Low beams, a peat fire, and a round table worn pale by dice cups. The rules are chalked on a
      slate. Type "sit" to play.
    scenery:
      slate rules: >-
        LIAR'S DICE. Everyone rolls in secret. In turn, either "bid" higher, or call "liar". "bid 3 4"
        claims at least three fours among ALL the dice; higher means more dice, or as many of a higher
        face. Ones are wild. Whoever is wrong loses a die, and the last with any wins.
      table cups: Three dice to a cup, and a groove where Mags rests her elbow.
      fire peat: It smokes more than it warms.
    contents: [mags]
    exits:
      west: quay
      east: kitchen
      down: {to: cellar, key: cellar_key}
  quay:
    name: The Quay
    description: Fog, black water, and a ferry straining at its rope.
    scenery:
      ferry rope boat: Her name was painted out long ago.
    contents: [parrot]
  kitchen:
    name: The Kitchen
    description: Copper pans, and a barrel of ship's biscuit with beak marks round the lid.
    scenery:
      barrel lid pans: Somebody with a beak would do a great deal for what is in that barrel.
    contents: [biscuit]
  cellar:
    name: The Cellar
    description: The tide breathes in and out of a grating. A ship's bell hangs from a beam, asking to be rung.
    contents: [bell]
kinds:
  mags:
    like: character
    noun: Mags
    article: none
    description: Seventy years old, and has not blinked in any of them.
    greeting: '"Talk is cheap, dear. Sit, and I will show you how cheap."'
  parrot:
    like: character
    aliases: [bird]
    description: Grey, moth-eaten and listening. It repeats what people say, and eyes your pockets for food.
  biscuit: {like: thing, description: Hard enough to sole a boot. A parrot might like it.}
  bell: {like: thing, fixed: true, noun: ship's bell, description: Green with age. You could "ring" it.}
  cellar_key: {like: key}
flags: {out_lied: player, knows_name: player, laid_to_rest: player}
quests:
  ferryman:
    title: The last ferryman
    steps:
      - {name: Get the parrot talking, done: knows_name, hint: [It is hungry., Give it a biscuit from the kitchen.]}
      - {name: Win at liar's dice, done: out_lied, hint: ["Look at the slate, then sit.", "About a third of the dice that you cannot see will match any face."]}
      - {name: Lay the ferryman to rest, done: laid_to_rest, hint: ["Ring the bell in the cellar, and say what the parrot told you."]}
