format: 1
title: equal-deck
players: {min: 2, max: 2}
engine: play.py
components:
  cards:
    kind: card
    size: poker
    front: card.svg.j2
    items:
      - {name: Card 1, points: 2, colour: green}
      - {name: Card 2, points: 2, colour: blue}
      - {name: Card 3, points: 2, colour: red}
      - {name: Card 4, points: 2, colour: green}
      - {name: Card 5, points: 2, colour: blue}
      - {name: Card 6, points: 2, colour: red}
      - {name: Card 7, points: 2, colour: green}
      - {name: Card 8, points: 2, colour: blue}
      - {name: Card 9, points: 2, colour: red}
      - {name: Card 10, points: 2, colour: green}
      - {name: Card 11, points: 2, colour: blue}
      - {name: Card 12, points: 2, colour: red}
      - {name: Card 13, points: 2, colour: green}
      - {name: Card 14, points: 2, colour: blue}
      - {name: Card 15, points: 2, colour: red}
      - {name: Card 16, points: 2, colour: green}
      - {name: Card 17, points: 2, colour: blue}
      - {name: Card 18, points: 2, colour: red}
      - {name: Card 19, points: 2, colour: green}
      - {name: Card 20, points: 2, colour: blue}
      - {name: Card 21, points: 2, colour: red}
      - {name: Card 22, points: 2, colour: green}
      - {name: Card 23, points: 2, colour: blue}
      - {name: Card 24, points: 2, colour: red}
