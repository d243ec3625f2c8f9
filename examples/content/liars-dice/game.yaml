format: 1
title: Liar's Dice
players: {min: 2, max: 4}
credits: [A traditional game]
rulebook: rules.md
engine: play.py

rules:
  dice: 3  # for each player
  ones_wild: true

data:
  dark: "#20303c"
  paper: "#f8efd9"
  wild: "#b3352b"

components:
  dice:
    kind: die
    size: [18, 18]
    front: liars-dice/die.svg.j2
    items:
      - {id: die, name: Die, faces: [1, 2, 3, 4, 5, 6], copies: 12}
