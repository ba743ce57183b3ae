# Small, since each edit loads and proves the whole of it.
title: The Estate
goal: gem
kinds:
  gem: {like: thing}
  cook: {like: character, topics: {gem: It is in the yard.}}
flags: {rung: world}
rooms:
  hall: {contents: [cook, key], exits: {north: {to: yard, door: gate, key: key}}}
  yard: {contents: [gem]}
rules:
  - {when: ring bell, then: [{set: rung}, Dong.]}
