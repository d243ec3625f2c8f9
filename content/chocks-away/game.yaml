# yaml-language-server: $schema=../schema/chocks-away.json
format: 1
title: "Drop Zone: Chocks Away"
language: en
players: {min: 2, max: 4}
engine: chocks-away
rulebook: rules.md
credits:
  - The rules that this edition follows name no designer.
  - The card set and its numbers, the rulings, the pictures and this wording are this edition's own.

icons:
  supply: chocks-away/icons/supply.svg.j2
  reputation: chocks-away/icons/reputation.svg.j2
  wind: chocks-away/icons/wind.svg.j2
  accuracy: chocks-away/icons/accuracy.svg.j2
  plane: chocks-away/icons/plane.svg.j2
  card: chocks-away/icons/card.svg.j2
  reroll: chocks-away/icons/reroll.svg.j2
  red: chocks-away/icons/red.svg.j2
  yellow: chocks-away/icons/yellow.svg.j2
  green: chocks-away/icons/green.svg.j2
  sky: chocks-away/icons/sky.svg.j2
  blue: chocks-away/icons/blue.svg.j2
  pink: chocks-away/icons/pink.svg.j2
  rookie: chocks-away/insignia/rookie.svg.j2
  hot-shot: chocks-away/insignia/hot-shot.svg.j2
  legend: chocks-away/insignia/legend.svg.j2
  ours: chocks-away/icons/ours.svg.j2

rules:
  missions: {rookie: 3, hot-shot: 1, legend: 1}
  store_size: 3
  start_cards: 2
  start_supplies: 0
  start_income: 2
  max_income: 5
  start_planes: 1
  max_planes: 4
  cards_per_turn: 1
  upgrades_per_turn: 1
  sales_per_turn: 1
  hand_limit: 5
  supply_limit: 20
  reputation_track: 83 # its last space

  # Options
  draw_from_store: false
  fair_start: false
  fair_start_supplies: # for each number of players, what each seat begins with
    2: [0, 3]
    3: [0, 3, 8]
    4: [0, 0, 3, 9]

  turn_limit: 400 # a simulated game still going after so many turns counts as unfinished

# What `pnp tune chocks-away` holds the game to. A number before a range is a count of players.
targets:
  halfway_leader_wins: {4: [0.40, 0.60]}
  grounded_wins: {4: [null, 0.10]}
  spoiler_wins: {4: [null, 0.30]}
  seat_*_wins: {2: [0.45, 0.55], 3: [0.283, 0.383], 4: [0.20, 0.30]}
  "*_style_wins": {4: [0.15, 0.35]}
  median_rounds: [10, 22]
  within_twice_median: [0.99, null]
  unfinished: [null, 0]
  on_the_track: [0.999, null]
  "*_played": {4: [0.10, null]}
  "*_in_store": {4: [null, 0.25]}

data:
  # The wording of card effects. $n is the amount and $colours the Accuracy icons.
  # A phrase ending in -one, if there is one, is used when the amount is 1; one ending in -more, when
  # a card says the same thing again under a condition.
  phrases:
    text:
      wind-down: "The Mission needs **$n less** {wind}."
      wind-up: "The Mission needs **$n more** {wind}."
      supplies-down: "Entering costs **$n less** {supply}."
      supplies-up: "Entering costs **$n more** {supply}."
      reputation-down: "The drop is worth **$n less** {reputation}."
      reputation-up: "The drop is worth **$n more** {reputation}."
      accuracy-up: "**Add** $colours to the Mission."
      accuracy-down: "**Remove** $colours from the Mission."
      waive-wind: "**Any** {wind} roll succeeds."
      waive-accuracy: "**Any** {accuracy} roll succeeds."
      reroll-wind: "**Reroll** a missed {wind} once."
      reroll-accuracy: "**Reroll** a missed {accuracy} once."
      gain: "Gain **$n** {supply}."
      gain-more: "Gain **$n more** {supply}."
      score: "Gain **$n** {reputation}."
      steal: "Take up to **$n** {supply} from a rival."
      draw: "Draw **$n** {card}."
      draw-more: "Draw **$n more** {card}."
      advance: "Move your {plane} **$n spaces** forward."
      advance-one: "Move your {plane} **$n space** forward."
      advance-more: "Move it **$n further**."
      delay: "Move a rival's {plane} **$n spaces** back."
      delay-one: "Move a rival's {plane} **$n space** back."
      remove: "**Discard** a {card} from a Mission."
    edge: # the short form, for the top edge, which shows when cards overlap below a Mission
      wind-down: "{wind}−$n"
      wind-up: "{wind}+$n"
      supplies-down: "{supply}−$n"
      supplies-up: "{supply}+$n"
      reputation-down: "{reputation}−$n"
      reputation-up: "{reputation}+$n"
      accuracy-up: "+$colours"
      accuracy-down: "−$colours"
      waive-wind: "{wind} any"
      waive-accuracy: "{accuracy} any"
      reroll-wind: "{wind}{reroll}"
      reroll-accuracy: "{accuracy}{reroll}"
      lead-in: "$when:$effect"
      if-rookie: "{rookie}"
      if-hot-shot: "{hot-shot}"
      if-legend: "{legend}"

  # The title as drawn lettering. Leave it empty to have `title` set in type, as in a translation.
  logo: chocks-away/art/logo.svg
  tagline: Fly low. Drop true. Make your name.
  # An estimate: the turns of simulated games, at about a minute each.
  minutes: 30 to 60

  # The other words on the pieces. $n is a number from the rules.
  labels:
    cover: Rules for $min to $max bush pilots
    tactical: Tactical
    flight-path: Flight Path
    drop-zone: Drop Zone
    sale: Sale
    cost: Cost
    attach: Attach to a Mission
    attach-after: Stays until the Mission is completed
    action: Action
    action-after: Resolve, then discard
    lasting: Lasting
    lasting-after: Keep it beside your Airbase
    draft: Draft
    draft-after: Play it as it says
    at-least: $n+
    reputation: Reputation
    take-off: Take Off
    deck: Draw pile
    store: Tactical Store
    discards: Discards
    attached: Attached cards
    face-down: Deal face down
    stock: Your supplies
    income-track: "**Supplies track:** what you collect each turn"
    planes-track: "**Planes track:** how many you can fly"
    limits: "End of turn: keep at most **$hand_limit** {card} and **$supply_limit** {supply}.$store_size"

  # The turn in brief, for the Airbase, the reference card and the rulebook's last page.
  turn:
    - phase: Ground Phase
      steps:
        - "**Collect** your supplies {supply}."
        - $cards_per_turn
        - $upgrades_per_turn
        - "**Play** any cards.$sales_per_turn"
    - phase: Air Phase
      steps:
        - "**Move** each plane 1 space. Pay {supply} to enter a Drop Zone."
        - "**Drop:** roll both dice, {wind} and {accuracy}."
        - "**Launch** any free planes {plane}."
        - "**Call home** any planes."

  # In `turn` and `limits`, $RULE stands for the words given here for that rule's value, or for
  # `other`, in which $n is the value. A rule that is not here stands for its number.
  by_rule:
    cards_per_turn: {0: "No card is drawn.", other: "**Draw** $n {card} from $draw_from_store."}
    draw_from_store: {false: the pile, true: the pile or Store}
    upgrades_per_turn:
      0: "There are no upgrades."
      1: "**Upgrade** 1 step, if you wish."
      other: "**Upgrade** up to $n steps."
    sales_per_turn: {0: "", other: " **Sell** up to $n."}
    store_size: {0: "", other: " **Refill** the Store to $n."}

  key:
    title: Making a drop
    lines:
      - {icon: supply, text: "**Supplies.** Each plane pays once, as it enters the Drop Zone."}
      - {icon: wind, text: "**Wind Speed.** Roll at least the Flight Path’s number."}
      - {icon: accuracy, text: "**Accuracy.** Roll a face that is on the Drop Zone."}
      - {icon: reputation, text: "**Reputation.** Pass both dice to score. All the Mission’s planes go home."}
    footer: "Attached cards count for everyone.\nA Legend drop ends the game.\nThe most {reputation} wins."

  palette:
    night: "#12332b"
    deep: "#1d5140"
    jungle: "#2f7552"
    leaf: "#6a9f58"
    khaki: "#c8b27c"
    sand: "#e9dab0"
    cream: "#f7edd4"
    sun: "#f6b93f"
    sunset: "#e8742c"
    rust: "#b4432a"
    brown: "#4a2f20"
    teal: "#7fb8b0"
    navy: "#16263d"

  # `on_accent` is text on the accent. `sky` runs from the top down to the horizon.
  tiers:
    rookie:
      name: Rookie
      accent: "#7fb8b0"
      on_accent: "#12332b"
      sky: ["#7fb8b0", "#a3cbb9", "#cfdfc3", "#f7edd4"]
      hills: ["#8db596", "#74a386"]
      cloud: "#fffaf0"
      sun: "#f9d67f"
      trees: ["#8fba6c", "#6a9f58", "#2f7552"]
      water: "#d5ebe0"
    hot-shot:
      name: Hot Shot
      accent: "#b4432a"
      on_accent: "#fffaf0"
      sky: ["#e8742c", "#ee9234", "#f6b93f", "#f9d67f"]
      hills: ["#b4432a", "#8c3826"]
      cloud: "#fbe3ae"
      sun: "#fff3cf"
      trees: ["#6f8a45", "#3f7448", "#245c42"]
      water: "#f9d67f"
      unlock: "**Hot Shot** opens with $n tokens here"
    legend:
      name: Legend
      accent: "#16263d"
      on_accent: "#f6b93f"
      sky: ["#16263d", "#1f3a55", "#2d5670", "#4b7f8c"]
      hills: ["#28425c", "#182b42"]
      cloud: "#7ba3ad"
      sun: "#dcebd9"
      trees: ["#2f6a58", "#215446", "#184237"]
      water: "#9cc7c4"
      unlock: "**Legend** opens with the Hot Shot token.\nCompleting it ends the game."

  # The grounds run from dark to light, so that they also differ in grey.
  # `colour` marks the player on a screen. In low ink a `stripe` does the grounds' work: the
  # lengths of its dashes and gaps.
  liveries:
    biplane: {colour: "#e0a800", ground: "#f8cb4f", on_ground: "#12332b", body: "#fffaf0", trim: "#b4432a", stripe: "2.2 2.2"}
    floatplane: {colour: "#1f4f8a", ground: "#1f4f8a", on_ground: "#fffaf0", body: "#fffaf0", trim: "#8fcdf2", stripe: "30 0"}
    trimotor: {colour: "#e8742c", ground: "#e8742c", on_ground: "#12211c", body: "#fffaf0", trim: "#7fb8b0", stripe: "0.4 0.8"}
    autogyro: {colour: "#4d8a45", ground: "#f4f6f2", on_ground: "#12332b", body: "#6a9f58", trim: "#1d5140", stripe: ""}

  rulebook: {heading_font: Black Ops One, accent: "#1d5140", tint: "#f7edd4"}

  press:
    names:
      tactical: Tactical cards
      flight-paths: Flight Paths
      drop-zones: Drop Zones
      reference: Reference cards
      airspace: Airspace
      airbase: Airbases
      planes: Planes
      markers: Resource Markers
      tier-tokens: Rookie and Hot Shot tokens
      supplies: Supply tokens
      wind-die: Wind Speed die
      accuracy-die: Accuracy die
    borrow:
      planes: small pawns, a colour for each player
      markers: any small counters
      tier-tokens: coins
      supplies: cubes or beans
      wind-die: any six-sided die
      accuracy-die: a second die of another colour, read by its numbers

components:
  tactical:
    kind: card
    size: poker
    front: chocks-away/tactical.svg.j2
    back: chocks-away/tactical-back.svg.j2
    items: tactical.yaml
    defaults: {art: chocks-away/art/tactical/default.svg, flavour: ""}
    places:
      kind: {x: 11.75, y: 48, width: 40, height: 5.5}
      text: {x: 3.2, y: 54.3, width: 57.1, height: 19}
      sale: {x: 3, y: 75, width: 11.5, height: 10.9}
      edge: {x: 31.5, y: 2.8, width: 29, height: 8.2} # what still shows under a later card
      cost: {x: 49, y: 75, width: 11.5, height: 10.9}

  flight-paths:
    kind: card
    size: poker
    front: chocks-away/flight-path.svg.j2
    back: chocks-away/mission-back.svg.j2
    items: flight-paths.yaml
    defaults: {view: ""}
    places:
      tier: {x: 3, y: 2.5, width: 8, height: 8}
      route: {x: 3, y: 13.6, width: 57.5, height: 60.5}
      wind: {x: 3, y: 74.7, width: 22, height: 11.2}
      reputation: {x: 38.5, y: 74.7, width: 22, height: 11.2}
    expect:
      total: 20
      range: {spaces: [1, 9]}

  drop-zones:
    kind: card
    size: poker
    front: chocks-away/drop-zone.svg.j2
    back: chocks-away/mission-back.svg.j2
    items: drop-zones.yaml
    defaults: {art: chocks-away/art/drop-zones/default.svg}
    places:
      drop: {x: 3, y: 3, width: 57.5, height: 11.8} # every Flight Path space is this size too
      supplies: {x: 3, y: 17, width: 18.5, height: 11.2}
      reputation: {x: 42, y: 17, width: 18.5, height: 11.2}
      accuracy: {x: 3, y: 71, width: 57.5, height: 14.9}
    expect: {total: 12}

  reference:
    kind: card
    size: poker
    front: chocks-away/reference.svg.j2
    back: chocks-away/reference-back.svg.j2
    items:
      - {id: biplane, name: Biplane}
      - {id: floatplane, name: Floatplane}
      - {id: trimotor, name: Trimotor}
      - {id: autogyro, name: Autogyro}

  airspace:
    kind: board
    size: [486, 262]
    front: chocks-away/airspace.svg.j2
    seams: {x: [185, 333]}
    places: # Missions count from the left
      track: {x: 9, y: 79, width: 102, height: 174}
      path-1: {x: 116, y: 71, width: 64, height: 89}
      zone-1: {x: 116, y: 160, width: 64, height: 89}
      token-1: {x: 162, y: 51, width: 18, height: 18}
      path-2: {x: 190, y: 71, width: 64, height: 89}
      zone-2: {x: 190, y: 160, width: 64, height: 89}
      token-2: {x: 236, y: 51, width: 18, height: 18}
      path-3: {x: 264, y: 71, width: 64, height: 89}
      zone-3: {x: 264, y: 160, width: 64, height: 89}
      token-3: {x: 310, y: 51, width: 18, height: 18}
      path-4: {x: 338, y: 71, width: 64, height: 89}
      zone-4: {x: 338, y: 160, width: 64, height: 89}
      token-4: {x: 384, y: 51, width: 18, height: 18}
      path-5: {x: 412, y: 71, width: 64, height: 89}
      zone-5: {x: 412, y: 160, width: 64, height: 89}
      token-5: {x: 458, y: 51, width: 18, height: 18}
      # Tabs on the top edge: their cards lie above the board
      store: {x: 10, y: 0, width: 328, height: 13} # as much of it as store_size needs
      deck: {x: 346, y: 0, width: 64, height: 13}
      discards: {x: 412, y: 0, width: 64, height: 13}

  airbase:
    kind: board
    size: [190, 128]
    front: chocks-away/airbase.svg.j2
    items: airbase.yaml
    places:
      hangar-1: {x: 13.5, y: 29, width: 17, height: 17}
      hangar-2: {x: 48.5, y: 29, width: 17, height: 17}
      hangar-3: {x: 83.5, y: 29, width: 17, height: 17}
      hangar-4: {x: 118.5, y: 29, width: 17, height: 17}
      stock: {x: 148, y: 22, width: 37, height: 30}
      income-0: {x: 5, y: 74.5, width: 17, height: 17}
      income-1: {x: 37, y: 74.5, width: 17, height: 17}
      income-2: {x: 69, y: 74.5, width: 17, height: 17}
      income-3: {x: 101, y: 74.5, width: 17, height: 17}
      planes-0: {x: 5, y: 107, width: 17, height: 17}
      planes-1: {x: 37, y: 107, width: 17, height: 17}
      planes-2: {x: 69, y: 107, width: 17, height: 17}
      planes-3: {x: 101, y: 107, width: 17, height: 17}

  planes: # in seat order; each id has a picture in planes/, a livery, an Airbase and a reference card
    kind: token
    size: [13, 11]
    front: chocks-away/plane.svg.j2
    items:
      - {id: biplane, name: Biplane, copies: 5}
      - {id: floatplane, name: Floatplane, copies: 5}
      - {id: trimotor, name: Trimotor, copies: 5}
      - {id: autogyro, name: Autogyro, copies: 5}

  markers:
    kind: token
    size: [15, 15]
    front: chocks-away/marker.svg.j2
    items:
      - {id: marker, name: Resource Marker, copies: 8}

  tier-tokens:
    kind: token
    size: [17, 17]
    front: chocks-away/tier-token.svg.j2
    items:
      - {id: rookie, name: Rookie, tier: rookie, copies: 3}
      - {id: hot-shot, name: Hot Shot, tier: hot-shot, copies: 1}

  supplies:
    kind: token
    size: [15, 15]
    front: chocks-away/supply.svg.j2
    items:
      - {id: one, value: 1, copies: 24}
      - {id: five, value: 5, copies: 18}

  wind-die:
    kind: die
    size: [18, 18]
    front: chocks-away/wind-die.svg.j2
    items:
      - {id: wind, name: Wind Speed die, faces: [1, 2, 3, 4, 5, 6]}

  accuracy-die:
    kind: die
    size: [18, 18]
    front: chocks-away/accuracy-die.svg.j2
    items:
      # Each colour is also the name of an icon, which gives it a shape.
      - {id: accuracy, name: Accuracy die, faces: [red, yellow, green, sky, blue, pink]}

  box:
    kind: box
    holds: [tactical, flight-paths, drop-zones, reference]
    front: chocks-away/box.svg.j2
    items:
      - id: box
        players: $min to $max bush pilots
        blurb: >-
          Build up your airbase, race your planes across the jungle, and put the cargo on the mark
          before a rival does.
