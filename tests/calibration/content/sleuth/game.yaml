format: 1
title: sleuth
players: {min: 2, max: 2}
engine: play.py
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items:
      - {name: Guard, rank: 1, copies: 5}
      - {name: Spy, rank: 2, copies: 2}
      - {name: Duellist, rank: 3, copies: 2}
      - {name: Maid, rank: 4, copies: 2}
      - {name: Herald, rank: 5, copies: 2}
      - {name: Broker, rank: 6}
      - {name: Aunt, rank: 7}
      - {name: Heir, rank: 8}
