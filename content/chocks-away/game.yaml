format: 1
title: "Drop Zone: Chocks Away"
language: en
players: {min: 2, max: 4}
engine: chocks-away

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

  # Options
  draw_from_store: false
  fair_start: false
  fair_start_supplies: # for each number of players, what each seat begins with
    2: [0, 1]
    3: [0, 1, 2]
    4: [0, 1, 1, 2]

  turn_limit: 400 # a simulated game still going after so many turns counts as unfinished

data:
  # The wording of card effects. $n is the amount and $colours the Accuracy icons.
  # A phrase ending in -one, if there is one, is used when the amount is 1.
  phrases:
    text:
      wind-down: "Needs **$n less** {wind}."
      wind-up: "Needs **$n more** {wind}."
      supplies-down: "Costs **$n less** {supply} to enter."
      supplies-up: "Costs **$n more** {supply} to enter."
      reputation-down: "Worth **$n less** {reputation}."
      reputation-up: "Worth **$n more** {reputation}."
      accuracy-up: "Add $colours to its {accuracy}."
      accuracy-down: "Take $colours from its {accuracy}."
      waive-wind: "**Any** {wind} roll succeeds."
      waive-accuracy: "**Any** {accuracy} roll succeeds."
      reroll-wind: "**Reroll** a missed {wind} once."
      reroll-accuracy: "**Reroll** a missed {accuracy} once."
      gain: "Gain **$n** {supply}."
      steal: "Take up to **$n** {supply} from a rival."
      draw: "Draw **$n** {card}."
      advance: "Move one of your {plane} **$n spaces** forward."
      advance-one: "Move one of your {plane} **$n space** forward."
      delay: "Move a rival's {plane} **$n spaces** back."
      delay-one: "Move a rival's {plane} **$n space** back."
      remove: "Discard a {card} attached to any Mission."
    edge: # the short form, for the edge that sticks out from under a Mission
      wind-down: "{wind}−$n"
      wind-up: "{wind}+$n"
      supplies-down: "{supply}−$n"
      supplies-up: "{supply}+$n"
      reputation-down: "{reputation}−$n"
      reputation-up: "{reputation}+$n"
      accuracy-up: "{accuracy}+$colours"
      accuracy-down: "{accuracy}−$colours"
      waive-wind: "{wind} any"
      waive-accuracy: "{accuracy} any"
      reroll-wind: "{wind} reroll"
      reroll-accuracy: "{accuracy} reroll"

components:
  tactical:
    kind: card
    size: poker
    front: chocks-away/tactical.svg.j2
    back: chocks-away/tactical-back.svg.j2
    items: tactical.yaml
    expect: {total: 48}

  flight-paths:
    kind: card
    size: poker
    front: chocks-away/flight-path.svg.j2
    back: chocks-away/flight-path-back.svg.j2
    items: flight-paths.yaml
    expect:
      total: 20
      range: {spaces: [1, 5]}

  drop-zones:
    kind: card
    size: poker
    front: chocks-away/drop-zone.svg.j2
    back: chocks-away/drop-zone-back.svg.j2
    items: drop-zones.yaml
    expect: {total: 12}

  airspace:
    kind: board
    size: [500, 380]
    front: chocks-away/airspace.svg.j2

  airbase:
    kind: board
    size: [190, 125]
    front: chocks-away/airbase.svg.j2
    items: airbase.yaml

  planes: # in seat order
    kind: token
    size: [14, 14]
    front: chocks-away/plane.svg.j2
    items:
      - {id: biplane, name: Biplane, copies: 5}
      - {id: floatplane, name: Floatplane, copies: 5}
      - {id: trimotor, name: Trimotor, copies: 5}
      - {id: autogyro, name: Autogyro, copies: 5}

  markers:
    kind: token
    size: [14, 14]
    front: chocks-away/marker.svg.j2
    items:
      - {id: marker, name: Resource Marker, copies: 8}

  tier-tokens:
    kind: token
    size: [20, 20]
    front: chocks-away/tier-token.svg.j2
    items:
      - {id: rookie, name: Rookie, tier: rookie, copies: 3}
      - {id: hot-shot, name: Hot Shot, tier: hot-shot, copies: 1}

  supplies:
    kind: token
    size: [14, 14]
    front: chocks-away/supply.svg.j2
    items:
      - {id: one, value: 1, copies: 24}
      - {id: five, value: 5, copies: 18}

  wind-die:
    kind: die
    size: [16, 16]
    front: chocks-away/wind-die.svg.j2
    items:
      - {id: wind, name: Wind Speed die, faces: [1, 2, 3, 4, 5, 6]}

  accuracy-die:
    kind: die
    size: [16, 16]
    front: chocks-away/accuracy-die.svg.j2
    items:
      # Each colour is also the name of an icon. Okabe-Ito: red #D55E00, yellow #F0E442,
      # green #009E73, sky #56B4E9, blue #0072B2, pink #CC79A7.
      - {id: accuracy, name: Accuracy die, faces: [red, yellow, green, sky, blue, pink]}
