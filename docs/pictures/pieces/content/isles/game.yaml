# The shaped pieces in pieces.png.
format: 1
title: Salt Isles
version: 1.2
components:
  tiles:
    kind: token
    shape: hex
    size: [50, 43.3]
    front: piece.svg.j2
    items:
      - {name: Reef, colour: "#f0a58c", copies: 3}
      - {name: Lagoon, colour: "#7cc7c0", copies: 3}
      - {name: Dunes, colour: "#ecd592", copies: 3}
  pearls:
    kind: token
    shape: circle
    size: [22, 22]
    front: piece.svg.j2
    items: [{name: Pearl, colour: "#d9d3ee", copies: 14}]
  coins:
    kind: token
    shape: circle
    size: [28, 28]
    front: piece.svg.j2
    back: piece.svg.j2
    items:
      - {name: One, colour: "#d9a066", copies: 12}
      - {name: Five, colour: "#c3cbd4", copies: 6}
