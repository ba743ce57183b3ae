# For the crash trials. Each thing is the only one of its kind, so that the bots can follow it.
rooms: yard.txt
goal: none
kinds:
  player: {hunger_seconds: 1000000}
  physics: {beat_seconds: 1}
  coin_a: {like: treasure}
  coin_b: {like: treasure}
  coin_c: {like: treasure}
  coin_d: {like: treasure}
  coin_e: {like: treasure}
  coin_f: {like: treasure}
  coin_g: {like: treasure}
  coin_h: {like: treasure}
  coin_i: {like: treasure}
  coin_j: {like: treasure}
  bun_a: {like: food}
  bun_b: {like: food}
  bun_c: {like: food}
  bun_d: {like: food}
  bun_e: {like: food}
  bun_f: {like: food}
  bun_g: {like: food}
  bun_h: {like: food}
  bun_i: {like: food}
  bun_j: {like: food}
  bun_k: {like: food}
  bun_l: {like: food}
  bun_m: {like: food}
  bun_n: {like: food}
  bun_o: {like: food}
  bun_p: {like: food}
place:
  - {kind: physics, count: 3}
  - {kind: cs}
  - {kind: coin_a}
  - {kind: coin_b}
  - {kind: coin_c}
  - {kind: coin_d}
  - {kind: coin_e}
  - {kind: coin_f}
  - {kind: coin_g}
  - {kind: coin_h}
  - {kind: coin_i}
  - {kind: coin_j}
  - {kind: bun_a}
  - {kind: bun_b}
  - {kind: bun_c}
  - {kind: bun_d}
  - {kind: bun_e}
  - {kind: bun_f}
  - {kind: bun_g}
  - {kind: bun_h}
  - {kind: bun_i}
  - {kind: bun_j}
  - {kind: bun_k}
  - {kind: bun_l}
  - {kind: bun_m}
  - {kind: bun_n}
  - {kind: bun_o}
  - {kind: bun_p}
cabinets:
  - {room: Arcade, file: lane.ber}
  - {room: Arcade, file: ring.maze}
