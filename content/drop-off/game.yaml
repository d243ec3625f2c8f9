format: 1
title: Drop-off!
language: en
players: {min: 2, max: 4}
credits:
  - Game design by Jebby Zhang, Kimmy Stewart, Yuwei Lin and Adam Morina
engine: drop-off

rules:
  grid: 6
  logos_to_win: 9
  usps_penalty: false
  penalty: 1
  penalised: usps
  detour: false
  gridlock_rounds: 10
  turn_limit: 2000

components:
  mail:
    kind: card
    size: poker
    front: drop-off/mail.svg.j2
    back: drop-off/mail-back.svg.j2
    items:
      - id: delivered
        name: Delivered Mail
        copies: 24
      - id: misdelivered
        name: Misdelivered Mail
        copies: 8
    expect:
      total: 32
      by:
        id: {delivered: 24, misdelivered: 8}

  reference:
    kind: card
    size: poker
    front: drop-off/reference.svg.j2
    back: drop-off/reference-back.svg.j2
    items:
      - {id: usps, name: USPS}
      - {id: comet, name: Comet Courier}
      - {id: tortoise, name: Tortoise & Sons}
      - {id: honeybee, name: Honeybee Parcel}
    expect: {total: 4}

  board:
    kind: board
    size: [372, 412]
    front: drop-off/board.svg.j2
    seams: {x: [186], y: [226]}  # down the middle of the two avenues
    expect: {total: 1}
    places:  # the letter is the column, the number the row
      a1: {x: 16, y: 56, width: 50, height: 50}
      b1: {x: 74, y: 56, width: 50, height: 50}
      c1: {x: 132, y: 56, width: 50, height: 50}
      d1: {x: 190, y: 56, width: 50, height: 50}
      e1: {x: 248, y: 56, width: 50, height: 50}
      f1: {x: 306, y: 56, width: 50, height: 50}
      a2: {x: 16, y: 114, width: 50, height: 50}
      b2: {x: 74, y: 114, width: 50, height: 50}
      c2: {x: 132, y: 114, width: 50, height: 50}
      d2: {x: 190, y: 114, width: 50, height: 50}
      e2: {x: 248, y: 114, width: 50, height: 50}
      f2: {x: 306, y: 114, width: 50, height: 50}
      a3: {x: 16, y: 172, width: 50, height: 50}
      b3: {x: 74, y: 172, width: 50, height: 50}
      c3: {x: 132, y: 172, width: 50, height: 50}
      d3: {x: 190, y: 172, width: 50, height: 50}
      e3: {x: 248, y: 172, width: 50, height: 50}
      f3: {x: 306, y: 172, width: 50, height: 50}
      a4: {x: 16, y: 230, width: 50, height: 50}
      b4: {x: 74, y: 230, width: 50, height: 50}
      c4: {x: 132, y: 230, width: 50, height: 50}
      d4: {x: 190, y: 230, width: 50, height: 50}
      e4: {x: 248, y: 230, width: 50, height: 50}
      f4: {x: 306, y: 230, width: 50, height: 50}
      a5: {x: 16, y: 288, width: 50, height: 50}
      b5: {x: 74, y: 288, width: 50, height: 50}
      c5: {x: 132, y: 288, width: 50, height: 50}
      d5: {x: 190, y: 288, width: 50, height: 50}
      e5: {x: 248, y: 288, width: 50, height: 50}
      f5: {x: 306, y: 288, width: 50, height: 50}
      a6: {x: 16, y: 346, width: 50, height: 50}
      b6: {x: 74, y: 346, width: 50, height: 50}
      c6: {x: 132, y: 346, width: 50, height: 50}
      d6: {x: 190, y: 346, width: 50, height: 50}
      e6: {x: 248, y: 346, width: 50, height: 50}
      f6: {x: 306, y: 346, width: 50, height: 50}

  logos:
    kind: token
    size: [44, 44]
    front: drop-off/logo.svg.j2
    items:
      - {id: usps, name: USPS, copies: 9}
      - {id: comet, name: Comet Courier, copies: 9}
      - {id: tortoise, name: Tortoise & Sons, copies: 9}
      - {id: honeybee, name: Honeybee Parcel, copies: 9}
    expect:
      total: 36
      range:
        copies: [9, 9]

  vans:
    kind: standee
    size: [40, 26]
    front: drop-off/van.svg.j2
    back: drop-off/van-back.svg.j2
    items:
      - {id: usps, name: USPS}
      - {id: comet, name: Comet Courier}
      - {id: tortoise, name: Tortoise & Sons}
      - {id: honeybee, name: Honeybee Parcel}
    expect: {total: 4}

  die:
    kind: die
    size: [18, 18]
    front: drop-off/die.svg.j2
    items:
      - {id: die, name: Die, faces: [1, 2, 3, 4, 5, 6]}
    expect: {total: 1}

data:
  town:  # what stands on each place of the board
    a1: {lot: depot, name: Northwest Depot}
    b1: {lot: bungalows, name: Maple Court}
    c1: {lot: school, name: Lincoln School}
    d1: {lot: orchard, name: Pippin Orchard}
    e1: {lot: farm, name: Hilltop Farm}
    f1: {lot: depot, name: Northeast Depot}
    a2: {lot: pond, name: Mill Pond}
    b2: {lot: church, name: Chapel Hill}
    c2: {lot: cottages, name: Rose Lane}
    d2: {lot: ballpark, name: Slugger Field}
    e2: {lot: ranches, name: Sunset Acres}
    f2: {lot: drive-in, name: Starlite Drive-in}
    a3: {lot: terraces, name: Brick Row}
    b3: {lot: diner, name: Dot's Diner}
    c3: {lot: town-hall, name: Town Hall}
    d3: {lot: cinema, name: Bijou Theater}
    e3: {lot: pool, name: The Plunge}
    f3: {lot: trailers, name: Silver Pines}
    a4: {lot: garage, name: Gus's Garage}
    b4: {lot: firehouse, name: Engine House}
    c4: {lot: shops, name: Main Street}
    d4: {lot: park, name: Bandstand Park}
    e4: {lot: apartments, name: Tower Heights}
    f4: {lot: motel, name: Dreamland Motel}
    a5: {lot: factory, name: Cannery Flats}
    b5: {lot: station, name: Union Station}
    c5: {lot: mansion, name: Banker's Knoll}
    d5: {lot: hospital, name: Mercy Hospital}
    e5: {lot: water-tower, name: Tank Hill}
    f5: {lot: fair, name: Fairground}
    a6: {lot: depot, name: Southwest Depot}
    b6: {lot: harbor, name: Gull Harbor}
    c6: {lot: cabins, name: Camp Tamarack}
    d6: {lot: new-homes, name: New Horizons}
    e6: {lot: airfield, name: Kite Airfield}
    f6: {lot: depot, name: Southeast Depot}
