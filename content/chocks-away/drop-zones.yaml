# A plane pays `supplies` to enter. A drop needs one of the `accuracy` colours on the die.

- id: stilt-village
  name: Stilt Village
  tier: rookie
  supplies: 2
  accuracy: [red, yellow, green, sky]
  reputation: 1

- id: jungle-clinic
  name: Jungle Clinic
  tier: rookie
  supplies: 2
  accuracy: [red, green, blue, pink]
  reputation: 1

- id: river-ferry
  name: River Ferry
  tier: rookie
  supplies: 2
  accuracy: [yellow, blue, sky, pink]
  reputation: 1

- id: botanists-camp
  name: Botanists' Camp
  tier: rookie
  supplies: 3
  accuracy: [red, yellow, green, sky, pink]
  reputation: 1

- id: lighthouse-point
  name: Lighthouse Point
  tier: rookie
  supplies: 3
  accuracy: [red, blue, sky, pink]
  reputation: 2

- id: trading-post
  name: Trading Post
  tier: rookie
  supplies: 3
  accuracy: [yellow, green, sky, pink]
  reputation: 2

- id: rope-bridge
  name: Rope Bridge
  tier: hot-shot
  supplies: 4
  accuracy: [red, sky, pink]
  reputation: 3

- id: stranded-steamer
  name: Stranded Steamer
  tier: hot-shot
  supplies: 4
  accuracy: [green, blue, sky]
  reputation: 3

- id: emerald-mine
  name: Emerald Mine
  tier: hot-shot
  supplies: 5
  accuracy: [yellow, green, pink]
  reputation: 4

- id: lost-temple
  name: Lost Temple
  tier: legend
  supplies: 6
  accuracy: [yellow, green, sky]
  reputation: 5

- id: volcano-observatory
  name: Volcano Observatory
  tier: legend
  supplies: 6
  accuracy: [red, sky, pink]
  reputation: 5

- id: sky-plateau
  name: Sky Plateau
  tier: legend
  supplies: 7
  accuracy: [blue, sky, pink]
  reputation: 6
