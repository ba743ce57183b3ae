rooms:
  pantry: {contents: [3 shelf]}
kinds:
  shelf: {like: surface}
  jar: {like: thing}
  tin: {like: thing}
place: [{kind: jar, count: 2, rooms: [pantry]}, {kind: tin, rooms: [pantry]}]
