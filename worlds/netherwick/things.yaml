# What can be bought, found and sold.
kinds:
  cudgel: {like: weapon, min_damage: 1, max_damage: 3, price: 8,
           description: A chair leg that has found its calling.}
  sickle: {like: weapon, min_damage: 2, max_damage: 6, price: 45,
           description: "Meant for nettles, but it is not fussy."}
  boar_spear: {like: weapon, min_damage: 3, max_damage: 9, price: 140,
               description: "The crossbar is to stop the boar from coming up the shaft to discuss it."}
  cutlass: {like: weapon, min_damage: 3, max_damage: 7, price: 80,
            description: Sixty miles from the sea. It has had an unusual life.}
  wick_shears: {like: weapon, article: some, plural: pairs of wick shears, min_damage: 5,
                max_damage: 11, price: 300,
                description: "As long as your arm, and made for trimming a very large wick."}

  straw_hat: {like: armour, slot: head, armour: 4, price: 6, description: Proof against sun.}
  pot_helm: {like: armour, slot: head, armour: 14, price: 60,
             description: The smith has taken off the handle. It still smells faintly of stew.}
  jerkin: {like: armour, noun: leather jerkin, armour: 12, price: 30,
           description: "Boiled hard, and patched by several previous optimists."}
  mail_shirt: {like: armour, armour: 30, price: 180,
               description: "Nine thousand rings, and the smith remembers each."}
  clogs: {like: armour, article: some, plural: pairs of clogs, slot: feet, armour: 5, price: 12,
          description: Nobody ever crept up on anything in these.}
  waders: {like: armour, article: some, plural: pairs of waders, slot: feet, armour: 10, price: 50,
           description: Eelskin to the thigh.}
  barrel_lid: {like: armour, slot: shield, aliases: shield, armour: 8, price: 20,
               description: Stencilled THIS WAY UP.}
  bee_gloves: {like: armour, article: some, plural: pairs of bee gloves, slot: hands, armour: 10,
               price: 40, description: Ten thousand stings have tried them and given up.}
  moth_cloak: {like: armour, slot: back, armour: 18, price: 160,
               description: "Grey, soft, and with a slight pull towards lamps."}
  lucky_stub: {like: armour, noun: lucky candle stub, slot: neck, armour: 8, price: 30,
               description: It hangs on a string. Its last owner lived to be ninety-four.}
  snuffer_cone: {like: armour, noun: brass cone, slot: head, armour: 25, price: 400,
                 description: "It is a very good helmet, if you do not mind looking like that."}

  glow_jar: {like: thing, noun: jar of glow-worms, plural: jars of glow-worms, aliases: lamp light,
             light: true, price: 10,
             description: With no flame in the village these are all the light there is. They look tired.}
  satchel: {like: container, price: 8, description: It has room for most things.}

  bun: {like: food, noun: cold bun, nourishment: 6, price: 2,
        description: Baked before the ovens went out.}
  cheese: {like: food, noun: wedge of cheese, plural: wedges of cheese, nourishment: 15, price: 6,
           description: It needs no cooking and takes no prisoners.}
  apple: {like: food, nourishment: 4, price: 1, description: A windfall with one careful tenant.}
  honeycomb: {like: food, nourishment: 30, price: 14, description: "Summer, in hexagons."}
  cider: {like: drink, noun: jug of cider, plural: jugs of cider, heals: 5, sips: 3, price: 5,
          description: Cloudy with a chance of falling over.}
  cordial: {like: potion, noun: nettle cordial, aliases: potion, heals: 25, price: 15,
            description: It stings so much that you forget the rest.}
  royal_jelly: {like: potion, noun: pot of royal jelly, plural: pots of royal jelly, aliases: potion,
                heals: 70, price: 50, description: By appointment.}

  rat_tail: {like: thing, price: 4, description: The chandler pays for these. Do not ask what for.}
  black_feather: {like: thing, price: 6, description: It would make a gloomy pen.}
  tusk: {like: thing, price: 24, description: "Yellow, curved, and no longer coming towards you."}
  eelskin: {like: thing, price: 16, description: Still trying to get away.}
  wax_lump: {like: thing, noun: lump of old wax, plural: lumps of old wax, price: 20,
             description: "Four hundred years old, and better than any made since."}
  candlestick: {like: thing, noun: silver candlestick, price: 90, description: Heavy with respectability.}
  small_change: {like: coins, noun: scatter of pennies, aliases: coins, coins: 7}
  fat_purse: {like: coins, aliases: coins, coins: 45}
  wages: {like: coins, noun: bag of unpaid wages, aliases: coins, coins: 120}

  crypt_key: {like: key, description: "Its bow is shaped like a flame, and its teeth like teeth."}
  foreman_key: {like: key, noun: tallow key, description: Do not hold it too long.}
  queen_bee: {like: thing, own_copy: true, room_line: "A queen bee sits on a ledge, waiting to be carried.",
              description: She has never flown anywhere in her life and does not mean to start.}
  thimble: {like: thing, noun: silver thimble, own_copy: true,
            description: "Engraved inside: FOR DORCAS, WHO SAID NO TWICE."}
  reflector: {like: thing, noun: brass reflector, aliases: mirror, own_copy: true,
              room_line: "A brass reflector leans here, making a great deal of very little light.",
              description: It once stood behind the beacon. No shadow could hide from it.}
  old_flame: {like: thing, noun: Old Flame, article: the, light: true, own_copy: true,
              room_line: "The Old Flame burns in a saucer, quite small and entirely unbothered.",
              description: It is the size of a barleycorn. It leans a little towards Beacon Hill.}
