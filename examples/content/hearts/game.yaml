format: 1
title: Hearts
players: {min: 4, max: 4}
credits: [A traditional game]
rulebook: rules.md
engine: play.py

rules:
  deals: 1  # 4 goes once through the passes
  passed: 3
  moon: true

data:
  dark: "#8c1c2b"
  paper: "#fffdf7"
  inks: {clubs: "#17402c", diamonds: "#c4500f", spades: "#1b2140", hearts: "#b81d35"}

components:
  cards:
    kind: card
    size: poker
    front: hearts/card.svg.j2
    back: hearts/back.svg.j2
    items: cards.csv
    expect: {total: 52}
