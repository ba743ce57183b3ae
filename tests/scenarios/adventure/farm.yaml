# The same rooms in other words, with a character as the goal.
rooms: house.txt
goal: lamb
kinds:
  lamb: {like: companion}
  fox: {like: nefarious, phone_percent: 0, move_percent: 100}
  adventure:
    words:
      calls: "{actor} {whistle|whistles} for the cart, and {lift|lifts} {thing} in."
  player:
    pocket_money: 3
    words: {status_money: "Acorns: {amount}"}
place:
  - {kind: lamb, rooms: [Vault]}
