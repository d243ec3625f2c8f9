# yaml-language-server: $schema=../schema/drop-off.json
format: 1
title: Drop-off!
language: en
languages: [fr]  # fr.yaml and rules.fr.md
players: {min: 2, max: 4}
credits:
  - Game design by Jebby Zhang, Kimmy Stewart, Yuwei Lin and Adam Morina
engine: drop-off
rulebook: rules.md

rules:
  grid: 6
  logos_to_win: 9
  usps_penalty: false
  penalty: 1
  penalised: usps
  detour: false
  gridlock_rounds: 10
  turn_limit: 2000

icons:
  card: drop-off/icons/card.svg.j2
  die: drop-off/icons/die.svg.j2
  duel: drop-off/icons/duel.svg.j2
  home: drop-off/icons/home.svg.j2
  logo: drop-off/icons/logo.svg.j2
  ours: drop-off/icons/ours.svg.j2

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
        text: "You can **lay your logo** on the Neighborhood where you stopped."
        flavour: Right street, right box, right on time.
        icon: logo
        colour: "#1c2b4d"
        picture: drop-off/pictures/delivered.svg.j2
      - id: misdelivered
        name: Misdelivered Mail
        copies: 8
        text: "**Send your van home** to its Homebase. Lay no logo."
        flavour: Well, somebody at that address took it.
        icon: home
        colour: "#8d2019"
        picture: drop-off/pictures/misdelivered.svg.j2
    expect:
      total: 32
      by:
        id: {delivered: 24, misdelivered: 8}

  reference:
    kind: card
    size: poker
    front: drop-off/reference.svg.j2
    back: drop-off/reference-back.svg.j2
    items: &organizations  # the logos and vans are made from these too
      - &usps
        id: usps
        name: USPS
        motto: First on every street.
        colour: "#24407e"
        lettering: "#fdf8ec"
        emblem: drop-off/emblems/usps.svg
        van: drop-off/vans/usps.svg.j2
      - &comet
        id: comet
        name: Comet Courier
        motto: There before you wrote it.
        colour: "#c93f1c"
        lettering: "#ffffff"
        emblem: drop-off/emblems/comet.svg
        van: drop-off/vans/comet.svg.j2
      - &tortoise
        id: tortoise
        name: Tortoise & Sons
        motto: We do get there.
        colour: "#5cc4b4"
        lettering: "#0d3733"
        emblem: drop-off/emblems/tortoise.svg
        van: drop-off/vans/tortoise.svg.j2
      - &honeybee
        id: honeybee
        name: Honeybee Parcel
        motto: Straight to your door.
        colour: "#fbdb55"
        lettering: "#3a2a18"
        emblem: drop-off/emblems/honeybee.svg
        van: drop-off/vans/honeybee.svg.j2
    expect: {total: 4}

  board:
    kind: board
    size: [372, 412]
    front: drop-off/board.svg.j2
    seams: {x: [186], y: [226]}  # down the middle of the two avenues
    expect: {total: 1}
    places:  # the letter is the column, the number the row
      "{letter}{row}": {x: 16, y: 56, width: 50, height: 50, columns: 6, rows: 6, gap: 8}

  logos:
    kind: token
    size: [44, 44]
    front: drop-off/logo.svg.j2
    items:
      - {<<: *usps, copies: 9}
      - {<<: *comet, copies: 9}
      - {<<: *tortoise, copies: 9}
      - {<<: *honeybee, copies: 9}
    expect:
      total: 36
      range:
        copies: [9, 9]

  vans:
    kind: standee
    size: [40, 28]
    front: drop-off/van.svg.j2
    back: drop-off/van-back.svg.j2
    items: *organizations
    expect: {total: 4}

  die:
    kind: die
    size: [18, 18]
    front: drop-off/die.svg.j2
    items:
      - {id: die, name: Die, faces: [1, 2, 3, 4, 5, 6]}
    expect: {total: 1}

  box:
    kind: box
    holds: [mail, reference]
    front: drop-off/box.svg.j2

data:
  press:
    names: {mail: Drop-off! cards, reference: Reference cards, board: Board, logos: Logos, vans: Vans, die: Die, box: Box}
    borrow: {vans: four toy cars or pawns, die: any six-sided die, logos: counters in four colours}

  # The logo is drawn lettering. A title that it does not spell is typeset instead.
  logo: {spells: Drop-off!, picture: drop-off/title.svg.j2}
  rulebook: {heading_font: Fira Sans Black, accent: "#b02c23", tint: "#f8eed8"}

  # A word in square brackets is replaced by its number from `rules` or `players`.
  labels:
    tagline: "The mail must go through.\nYours, preferably."
    players: "[min]–[max]"
    players_unit: players
    goal: First to [logos] logos wins
    to_win: logos to win
    turn:  # in the board’s heading
      - {icon: die, text: "**Roll** and drive that many steps."}
      - {icon: duel, text: "**Duel** a rival van beside you,"}
      - {icon: card, text: "or **draw** if the space has no logo."}

  reference:
    turn_heading: Your turn
    turn:
      - icon: die
        text: "**Roll and drive** exactly that far, in any of eight directions. Never enter a rival logo or stop on a Homebase."
      - icon: duel
        text: "**Duel** if you end side by side with a rival van, unless one of you is at home. That ends your turn."
      - icon: card
        text: "**No duel? Draw a card**, unless you are on your own logo or could not move."
    duel_heading: A duel
    duel:
      - {icon: die, text: "**Both roll.** Roll again on a tie."}
      - {icon: home, text: "**The lower roll** goes home, and takes its logo off either space."}
      - {icon: logo, text: "**The higher roll** stays put, and gets both spaces. No card."}
    gridlock: "Gridlock: after [rounds] rounds in a row with no logo laid, most logos wins."
    penalty: You take [penalty] off every roll.
    detour: Walled in? Cross rival logos.

  # What the rulebook says of simulated games. It is printed only while the game has the numbers
  # under `simulated_with`; after a change to them or to the rules, run `pnp report` and rewrite it.
  advice:
    simulated_with:
      rules: {grid: 6, logos_to_win: 9, usps_penalty: false, penalty: 1, detour: false, gridlock_rounds: 10}
      players: {min: 2, max: 4}
      mail: [24, 8]
      die: [1, 2, 3, 4, 5, 6]
    minutes: 10 to 15  # 16 to 24 turns of half a minute, and setting up
    start: Going first is a small edge, so over an evening let everyone start once.
    penalty: It is a heavy handicap, which leaves that van about one win in fifty among four.
    detour: >-
      Among four, a van is walled in for three turns or so in about one game in four.
      The detour ends that and changes little else, so use it with children and newcomers.

  homebases:  # top left, top right, bottom left, bottom right
    - {lot: truck-depot, name: Truck Homebase}
    - {lot: air-depot, name: Airmail Homebase}
    - {lot: rail-depot, name: Railway Homebase}
    - {lot: old-depot, name: Old Town Homebase}

  town:  # what stands on each of the other spaces
    b1: {lot: bungalows, name: Maple Court}
    c1: {lot: school, name: Lincoln School}
    d1: {lot: orchard, name: Pippin Orchard}
    e1: {lot: farm, name: Hilltop Farm}
    a2: {lot: pond, name: Mill Pond}
    b2: {lot: church, name: Chapel Hill}
    c2: {lot: cottages, name: Rose Lane}
    d2: {lot: ballpark, name: Slugger Field}
    e2: {lot: ranches, name: Sunset Acres}
    f2: {lot: drive-in, name: Starlite Drive-in}
    a3: {lot: terraces, name: Brick Row}
    b3: {lot: diner, name: Dot’s Diner}
    c3: {lot: town-hall, name: Town Hall}
    d3: {lot: cinema, name: Bijou Theater}
    e3: {lot: pool, name: The Plunge}
    f3: {lot: trailers, name: Silver Pines}
    a4: {lot: garage, name: Gus’s Garage}
    b4: {lot: firehouse, name: Engine House}
    c4: {lot: shops, name: Main Street}
    d4: {lot: park, name: Bandstand Park}
    e4: {lot: apartments, name: Tower Heights}
    f4: {lot: motel, name: Dreamland Motel}
    a5: {lot: factory, name: Cannery Flats}
    b5: {lot: station, name: Union Station}
    c5: {lot: mansion, name: Banker’s Knoll}
    d5: {lot: hospital, name: Mercy Hospital}
    e5: {lot: water-tower, name: Tank Hill}
    f5: {lot: fair, name: Fairground}
    b6: {lot: harbor, name: Gull Harbor}
    c6: {lot: cabins, name: Camp Tamarack}
    d6: {lot: new-homes, name: New Horizons}
    e6: {lot: airfield, name: Kite Airfield}
