format: 1
title: Parterre
players: {min: 2, max: 4}
rulebook: rules.md
engine: play.py

rules:
  offer: 3
  gardeners: 2
  points: [1, 3, 6, 10]  # for a tile that completes one bed, two, three or four
  fountain: 2  # more for each of those beds

data:
  dark: "#24482f"
  gravel: "#f3e9cf"
  flowers:
    R: {art: rose, ground: "#d96a7c"}
    I: {art: iris, ground: "#5560ad"}
    M: {art: marigold, ground: "#f3c24b"}

components:
  tiles:
    kind: token
    size: [45, 45]
    front: parterre/tile.svg.j2
    back: parterre/back.svg.j2
    items: tiles.csv  # `beds` run clockwise from the top: Rose, Iris or Marigold
    expect: {total: 37}

  gardeners:
    kind: token
    shape: circle
    size: [18, 18]
    front: parterre/gardener.svg.j2
    defaults: {copies: 2}
    items:
      - {name: Ada, colour: "#d55e00"}
      - {name: Basil, colour: "#0072b2"}
      - {name: Cleo, colour: "#00855f"}
      - {name: Digby, colour: "#7a4fa3"}
