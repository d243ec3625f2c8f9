format: 1
title: Skerries
players: {min: 2, max: 4}
rulebook: rules.md
engine: play.py

rules:
  rounds: 12
  offer: 4
  coins: [5, 6, 7, 8]  # at the start, by seat
  toll: 2  # to a rival, for each of their routes that you use
  catch: 1  # coins for fishing
  routes:
    North Passage: {ends: [Anvik, Brae], cost: 2}
    Long Reach: {ends: [Brae, Corran], cost: 3}
    Seal Sound: {ends: [Anvik, Dunmoe], cost: 2}
    West Water: {ends: [Anvik, Garth], cost: 3}
    Gull Gap: {ends: [Brae, Dunmoe], cost: 2}
    Kelp Sound: {ends: [Brae, Eyre], cost: 2}
    The Race: {ends: [Corran, Eyre], cost: 2}
    East Water: {ends: [Corran, Fladda], cost: 2}
    Mid Channel: {ends: [Dunmoe, Eyre], cost: 4}
    Otter Sound: {ends: [Dunmoe, Garth], cost: 2}
    Tern Gap: {ends: [Dunmoe, Holm], cost: 2}
    The Swatch: {ends: [Eyre, Holm], cost: 3}
    Puffin Sound: {ends: [Eyre, Fladda], cost: 2}
    South Passage: {ends: [Garth, Holm], cost: 2}
    The Narrows: {ends: [Holm, Isbister], cost: 2}
    Selkie Gap: {ends: [Fladda, Isbister], cost: 1}

icons:
  coin: skerries/art/coin.svg

data:
  dark: "#17384d"
  sea: "#a9d6dc"
  paper: "#fbf4e2"
  red: "#c4432b"

components:
  chart:
    kind: board
    size: [265, 190]
    front: skerries/chart.svg.j2
    places:  # the ports, and then the middle of each route
      Anvik: {x: 17, y: 23, width: 26, height: 26}
      Brae: {x: 99, y: 13, width: 26, height: 26}
      Corran: {x: 215, y: 19, width: 26, height: 26}
      Dunmoe: {x: 61, y: 79, width: 26, height: 26}
      Eyre: {x: 153, y: 69, width: 26, height: 26}
      Fladda: {x: 225, y: 105, width: 26, height: 26}
      Garth: {x: 17, y: 139, width: 26, height: 26}
      Holm: {x: 105, y: 139, width: 26, height: 26}
      Isbister: {x: 183, y: 149, width: 26, height: 26}
      North Passage: {x: 62, y: 22, width: 18, height: 18}
      Long Reach: {x: 161, y: 20, width: 18, height: 18}
      Seal Sound: {x: 43, y: 55, width: 18, height: 18}
      West Water: {x: 21, y: 85, width: 18, height: 18}
      Gull Gap: {x: 84, y: 50, width: 18, height: 18}
      Kelp Sound: {x: 130, y: 45, width: 18, height: 18}
      The Race: {x: 188, y: 48, width: 18, height: 18}
      East Water: {x: 224, y: 66, width: 18, height: 18}
      Mid Channel: {x: 111, y: 78, width: 18, height: 18}
      Otter Sound: {x: 43, y: 113, width: 18, height: 18}
      Tern Gap: {x: 87, y: 113, width: 18, height: 18}
      The Swatch: {x: 133, y: 108, width: 18, height: 18}
      Puffin Sound: {x: 193, y: 91, width: 18, height: 18}
      South Passage: {x: 65, y: 143, width: 18, height: 18}
      The Narrows: {x: 148, y: 148, width: 18, height: 18}
      Selkie Gap: {x: 208, y: 131, width: 18, height: 18}

  fares:
    kind: card
    size: [56, 80]
    front: skerries/fare.svg.j2
    back: skerries/back.svg.j2
    items: fares.csv

  ferries:
    kind: token
    shape: circle
    size: [18, 18]
    front: skerries/ferry.svg.j2
    defaults: {copies: 6}
    items:
      - {name: Auk, colour: "#d55e00"}
      - {name: Eider, colour: "#0072b2"}
      - {name: Petrel, colour: "#00855f"}
      - {name: Skua, colour: "#7a4fa3"}

  coins:
    kind: token
    shape: circle
    size: [18, 18]
    front: skerries/coin.svg.j2
    items:
      - {name: One, value: 1, copies: 24}
      - {name: Five, value: 5, copies: 8}
      - {name: Ten, value: 10, copies: 24}
