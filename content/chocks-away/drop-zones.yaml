# yaml-language-server: $schema=../schema/chocks-away.drop-zones.json
# A plane pays `supplies` to enter. A drop needs one of the `accuracy` colours on the die.

- id: stilt-village
  name: Stilt Village
  art: chocks-away/art/drop-zones/stilt-village.svg
  tier: rookie
  supplies: 1
  accuracy: [red, yellow, green]
  reputation: 2

- id: jungle-clinic
  name: Jungle Clinic
  art: chocks-away/art/drop-zones/jungle-clinic.svg
  tier: rookie
  supplies: 1
  accuracy: [red, green, blue]
  reputation: 2

- id: river-ferry
  name: River Ferry
  art: chocks-away/art/drop-zones/river-ferry.svg
  tier: rookie
  supplies: 1
  accuracy: [yellow, blue, sky]
  reputation: 2

- id: botanists-camp
  name: Botanists' Camp
  art: chocks-away/art/drop-zones/botanists-camp.svg
  tier: rookie
  supplies: 1
  accuracy: [green, pink]
  reputation: 3

- id: lighthouse-point
  name: Lighthouse Point
  art: chocks-away/art/drop-zones/lighthouse-point.svg
  tier: rookie
  supplies: 1
  accuracy: [blue, sky]
  reputation: 3

- id: trading-post
  name: Trading Post
  art: chocks-away/art/drop-zones/trading-post.svg
  tier: rookie
  supplies: 2
  accuracy: [red, sky, pink]
  reputation: 2

- id: rope-bridge
  name: Rope Bridge
  art: chocks-away/art/drop-zones/rope-bridge.svg
  tier: hot-shot
  supplies: 4
  accuracy: [red, pink]
  reputation: 3

- id: stranded-steamer
  name: Stranded Steamer
  art: chocks-away/art/drop-zones/stranded-steamer.svg
  tier: hot-shot
  supplies: 5
  accuracy: [green, blue, sky]
  reputation: 3

- id: emerald-mine
  name: Emerald Mine
  art: chocks-away/art/drop-zones/emerald-mine.svg
  tier: hot-shot
  supplies: 4
  accuracy: [yellow, green]
  reputation: 3

- id: lost-temple
  name: Lost Temple
  art: chocks-away/art/drop-zones/lost-temple.svg
  tier: legend
  supplies: 7
  accuracy: [yellow, green]
  reputation: 4

- id: volcano-observatory
  name: Volcano Observatory
  art: chocks-away/art/drop-zones/volcano-observatory.svg
  tier: legend
  supplies: 8
  accuracy: [red, sky]
  reputation: 4

- id: sky-plateau
  name: Sky Plateau
  art: chocks-away/art/drop-zones/sky-plateau.svg
  tier: legend
  supplies: 9
  accuracy: [blue, pink]
  reputation: 4
