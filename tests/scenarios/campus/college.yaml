# Two rows of five rooms, with all that the campus turns on, and nothing left to chance.
rooms: college.txt
goal: rodney
kinds:
  adventure:
    {hold_doors: true, spare_keys: 1, key_points: 40, rescue_points: 150, homecoming_points: 100,
     good_turn_points: 30, nap_penalty: 200}
  player:
    {hunger_seconds: 1000, hunger_moves: 2, wake_health: 60, sleep_loss_percent: 50,
     restart_restores: false, battery_seconds: 1000, call_charge: 20, arcade_prize: 5, gives_money: true,
     harder_percent: 100, hardest_percent: 100}
  guard: {like: pursuer, ambushers: 1, chasers: 0, stamina: 2}
  chicken: {like: decoy}
  counter: {like: stall, ware: chicken, price: 15}
  meter: {like: outlet, price: 6}
  poet: {like: humanities, phone_percent: 0, remembers: true, rest_seconds: 0}
  boffin: {like: physics, phone_percent: 0, remembers: true, radioactive_percent: 100}
  broker: {like: business, phone_percent: 0, overheard: true, remembers: true}
  coder: {like: cs, phone_percent: 0, remembers: true}
  spy: {like: nefarious, phone_percent: 0, remembers: true}
  cuts:
    {like: twist, noun: Cuts, description: Prices have doubled., from_round: 2, price_percent: 200,
     extra: treasure, extra_count: 2}
  graduate: {like: badge, noun: Graduate, description: Won once., wins: 1}
  fellow: {like: badge, noun: Fellow, wins: 2}
locks:
  - {between: [Tower, Den]}
place:
  - {kind: key, rooms: [Tower]}
  - {kind: rodney, rooms: [Den]}
cabinets:
  - {room: Gate, file: lane.ber}
