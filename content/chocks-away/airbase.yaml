# yaml-language-server: $schema=../schema/chocks-away.airbase.json
# Each track lists what its spaces give, from the '0' space on, and the price of each step up.
# The Airbases are in seat order, and all have the first one's tracks.

- id: airbase
  name: Airbase
  income: [2, 3, 4, 5]
  income_prices: [1, 2, 3]
  planes: [1, 2, 3, 4]
  plane_prices: [6, 10, 14]

- {id: airbase-2, name: Airbase}
- {id: airbase-3, name: Airbase}
- {id: airbase-4, name: Airbase}
