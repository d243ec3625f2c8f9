format: 1
title: Millrace
players: {min: 2, max: 4}
rulebook: rules.md
engine: play.py

rules:
  goal: 40  # crowns that bring on the last round
  gather: 2  # goods from a district with no lands
  store: 8  # the most of one good
  offer: 3  # cards of each deck on show

icons:
  wood: millrace/art/wood.svg
  clay: millrace/art/clay.svg
  wool: millrace/art/wool.svg
  crown: millrace/art/crown.svg

data:
  dark: "#33302b"
  paper: "#faf3df"
  water: "#6fb1c9"
  districts:
    wood: {name: Woods, tint: "#cfe3b4", deep: "#3f7247"}
    clay: {name: Pits, tint: "#f6d2b3", deep: "#b4552d"}
    wool: {name: Pasture, tint: "#d9e4f4", deep: "#4a6aa5"}

components:
  cards:
    kind: card
    size: [44, 66]
    front: millrace/card.svg.j2
    back: millrace/back.svg.j2
    items: cards.yaml
    defaults: {good: "", gives: {}, takes: {}, crowns: 0, roof: gable}

  mat:  # with a copy for each player, it is their mat
    kind: board
    size: [190, 132]
    front: millrace/mat.svg.j2
    places:  # named after what play.py gives each player
      wood: {x: 8, y: 6, width: 24, height: 24}
      clay: {x: 56, y: 6, width: 24, height: 24}
      wool: {x: 104, y: 6, width: 24, height: 24}
      crowns: {x: 156, y: 6, width: 26, height: 26}
      lands: {x: 5, y: 35, width: 144, height: 92}
    items:
      - {name: Estate, copies: 4}

  goods:
    kind: token
    shape: circle
    size: [20, 20]
    front: millrace/token.svg.j2
    defaults: {copies: 32}
    items: [{name: Wood}, {name: Clay}, {name: Wool}]

  crowns:
    kind: token
    shape: circle
    size: [20, 20]
    front: millrace/token.svg.j2
    items:
      - {name: Crown, value: 1, copies: 16}
      - {name: Five crowns, value: 5, copies: 40}
