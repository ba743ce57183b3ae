title: Below
rooms:
  cellar: {contents: [key, 2 food], exits: {stairs: hall, e: {to: vault, key: key}}}
  vault: {contents: [crown]}
kinds:
  crown: {like: thing, fixed: false}
