format: 1
title: auction
players: {min: 3, max: 3}
engine: play.py
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items:
      - {name: Crown, points: 12}
      - {name: Fake, points: -4}
      - {name: Lot 1, points: 3}
      - {name: Lot 2, points: 3}
      - {name: Lot 3, points: 3}
      - {name: Lot 4, points: 3}
      - {name: Lot 5, points: 3}
      - {name: Lot 6, points: 3}
      - {name: Lot 7, points: 3}
      - {name: Lot 8, points: 3}
      - {name: Lot 9, points: 3}
      - {name: Lot 10, points: 3}
      - {name: Lot 11, points: 3}
      - {name: Lot 12, points: 3}
      - {name: Lot 13, points: 3}
      - {name: Lot 14, points: 3}
