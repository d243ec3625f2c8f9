# yaml-language-server: $schema=../schema/chocks-away.airbase.json
# Each track lists what its spaces give, from the '0' space on, and the price of each step up.

- id: airbase
  name: Airbase
  copies: 4
  income: [2, 3, 4, 5]
  income_prices: [5, 7, 9]
  planes: [1, 2, 3, 4]
  plane_prices: [3, 3, 4]
