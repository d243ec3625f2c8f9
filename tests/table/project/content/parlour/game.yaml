format: 1
title: Parlour
players: {min: 2, max: 2}
engine: play.py
components:
  secrets:
    kind: card
    size: poker
    front: front.svg.j2
    back: back.svg.j2
    items:
      - {name: Secret Ant, level: 1}
      - {name: Secret Bee, level: 1}
      - {name: Secret Cat, level: 1}
      - {name: Secret Dog, level: 1}
      - {name: Secret Elk, level: 3}
      - {name: Secret Fox, level: 3}
  gifts:
    kind: card
    size: poker
    front: front.svg.j2
    items: [{name: Rose, copies: 2}, {name: Fern}, {name: Moss}, {name: Reed}]
