# Written rooms, so a lasting world with no needs.
rooms:
  hall:
    name: Hall
    contents: [lamp, 2 coin]
    exits:
      up: {to: attic, door: trapdoor, key: brass_key}
      northeast: {to: study, door: oak door}
      in: cupboard
      coal chute: cellar
  study: {name: Study, contents: [brass_key]}
  cupboard: {name: Cupboard}
  attic: {name: Attic, contents: [crown]}
  cellar: {name: Cellar, exits: {stairs: hall}}
goal: crown
kinds:
  lamp: {like: thing}
  coin: {like: thing}
  crown: {like: thing}
  brass_key: {like: key}
