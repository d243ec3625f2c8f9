# yaml-language-server: $schema=../schema/items.json
# Each card begins with a dash. Its fields line up under the first.

- name: Star
  copies: 9
  points: 1
  picture: starter/art/star.svg
  text: Every 3 Stars you keep in one turn score 2 {star} more.

- name: Planet
  copies: 4
  points: 2
  picture: starter/art/planet.svg
  text: You may **peek** at the next card.

- name: Comet
  copies: 3
  points: 4
  picture: starter/art/comet.svg
  text: You **must** turn over another card.

- name: Moon
  copies: 2
  points: 1
  picture: starter/art/moon.svg
  text: Ignore the next Cloud this turn.

- name: Cloud
  copies: 6
  picture: starter/art/cloud.svg
  text: Your turn ends, and you score **nothing**.
