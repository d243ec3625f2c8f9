format: 1
title: Allotment
players: {min: 2, max: 5}
rulebook: rules.md
engine: play.py

rules:
  hand: 8

icons:
  leaf: allotment/art/leaf.svg

data:
  dark: "#2f5d34"
  paper: "#fbf5e0"

components:
  crops:
    kind: card
    size: poker
    front: allotment/crop.svg.j2
    back: allotment/back.svg.j2
    items:
      - {name: Carrot, copies: 9, points: 1, likes: onion, bonus: 3, shuns: "", tint: "#fbdcb4"}
      - {name: Onion, copies: 8, points: 1, likes: tomato, bonus: 2, shuns: bean, tint: "#ead7ea"}
      - {name: Tomato, copies: 8, points: 2, likes: carrot, bonus: 1, shuns: corn, tint: "#fad2c8"}
      - {name: Bean, copies: 9, points: 0, likes: corn, bonus: 4, shuns: onion, tint: "#d9ecc6"}
      - {name: Corn, copies: 7, points: 1, likes: pumpkin, bonus: 2, shuns: "", tint: "#d3e9f2"}
      - {name: Pumpkin, copies: 7, points: 4, likes: "", bonus: 0, shuns: pumpkin, tint: "#f7e7a6"}
