format: 1
title: High Water
players: {min: 1, max: 4}
rulebook: rules.md
engine: play.py

rules:
  actions: 2
  rain: 2  # cards after each turn
  ruin: 3  # water that ruins a place
  most_ruins: 1
  storms: 4  # times through the cards

data:
  dark: "#1f4e6b"
  paper: "#f4f0df"

components:
  board:
    kind: board
    size: [250, 186]
    front: high-water/board.svg.j2
    places:
      "{letter}{row}": {x: 7, y: 7, width: 56, height: 54, columns: 4, rows: 3, gap: 4}

  rain:
    kind: card
    size: poker
    front: high-water/rain.svg.j2
    back: high-water/back.svg.j2
    items:  # each id is a place of the board
      - {id: a1, name: Mill, roof: gambrel}
      - {id: b1, name: Orchard, roof: shed}
      - {id: c1, name: School, roof: hip}
      - {id: d1, name: Dairy, roof: barrel}
      - {id: a2, name: Forge, roof: sawtooth}
      - {id: b2, name: Chapel, roof: gable}
      - {id: c2, name: Inn, roof: ridge}
      - {id: d2, name: Bakery, roof: gable}
      - {id: a3, name: Ferry, roof: shed}
      - {id: b3, name: Market, roof: flat}
      - {id: c3, name: Library, roof: hip}
      - {id: d3, name: Stables, roof: gambrel}

  water:
    kind: token
    shape: circle
    size: [22, 22]
    front: high-water/water.svg.j2
    items:
      - {id: water, name: Water, copies: 36}

  boats:
    kind: token
    shape: circle
    size: [24, 24]
    front: high-water/boat.svg.j2
    items:
      - {name: Robin, colour: "#d55e00"}
      - {name: Heron, colour: "#7a4fa3"}
      - {name: Mallard, colour: "#00855f"}
      - {name: Wagtail, colour: "#b8860b"}
