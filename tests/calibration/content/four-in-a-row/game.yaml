format: 1
title: four-in-a-row
players: {min: 2, max: 2}
engine: play.py
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items: [{name: Match}]
