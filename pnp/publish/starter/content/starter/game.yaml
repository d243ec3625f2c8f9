# yaml-language-server: $schema=../schema/game.json
format: 1
title: Starter
players: {min: 2, max: 4}
rulebook: rules.md
engine: play.py

# The numbers of the game. The rulebook and play.py both read them from here.
rules:
  goal: 15

# What a good game looks like, each as [lowest, highest]. `pnp tune` tests these.
targets:
  rounds: [2, 5]
  halfway_leader_wins: [null, 0.8]

# Write {star} in any text to print this picture there.
icons:
  star: starter/art/icon.svg

# Anything that the templates need.
data:
  night: "#1c2753"
  paper: "#fdf6e3"
  rulebook: {heading_font: Fira Sans Black, accent: "#1c2753", tint: "#fdf6e3"}

components:
  cards:
    kind: card
    size: poker
    front: starter/card.svg.j2
    back: starter/back.svg.j2
    items: cards.yaml
    # For the cards that leave these out.
    defaults:
      picture: starter/art/star.svg
      points: ""
      text: ""
