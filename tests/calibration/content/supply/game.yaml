format: 1
title: supply
players: {min: 2, max: 2}
engine: play.py
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items: [{name: Key, copies: 12}, {name: Cup, copies: 12}, {name: Hat, copies: 12}, {name: Pen, copies: 12}]
