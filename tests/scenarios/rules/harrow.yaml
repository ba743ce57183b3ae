title: Harrow House
entrance: hall                  # by default the first room
rooms:
  hall:                         # a key: letters, digits, _ and -. It outlasts any change of name
    name: Entrance Hall
    description: Dust sheets, and a portrait.
    scenery:
      portrait painting: An admiral, who disapproves.    # the words that it answers to
    contents: [lamp, butler]
    exits:
      north: library
      up: {to: attic, key: brass_key}
      chute: {to: cellar, one_way: true}
  library:
    name: Library
    scenery: {lever: It is disguised as a dictionary.}
    exits:
      west: {to: vault, if: passage, hidden: true}
  attic: {name: Attic, contents: [note]}
  cellar: {name: Cellar, dark: true, contents: [letter], exits: {stairs: hall}}
  vault: {name: Vault}
kinds:
  lamp: {like: thing, light: true}
  note: {like: thing, text: "Try the dictionary, then say open sesame."}
  letter: {like: thing}
  brass_key: {like: key}
  butler: {like: character}
flags: {passage: world, delivered: player}
rules:
  - when: give letter to butler
    if: not delivered
    then: [{take: letter}, {set: delivered}, {give: brass_key}, {tell: He hands you a key.}]
  - when: [pull lever, use lever]
    in: library
    if: delivered
    then: [{set: passage}, {tell: A shelf swings aside.}, {others: "{actor} pulls the lever."}]
    else: It will not budge for a stranger.
  - when: say open sesame
    in: vault
    then: [{win: The house is yours.}]
