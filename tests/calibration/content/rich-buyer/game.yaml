format: 1
title: rich-buyer
players: {min: 2, max: 2}
engine: play.py
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items:
      - {name: Trinket 1, cost: 1}
      - {name: Trinket 2, cost: 2}
      - {name: Trinket 3, cost: 3}
      - {name: Trinket 4, cost: 4}
      - {name: Trinket 5, cost: 5}
      - {name: Trinket 6, cost: 6}
      - {name: Trinket 7, cost: 7}
      - {name: Trinket 8, cost: 8}
