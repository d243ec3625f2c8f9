# yaml-language-server: $schema=../schema/chocks-away.tactical.json
# The Tactical deck. A card's rules text is made from its `effects`: see docs/chocks-away.md.

# Attached to a Mission: help

- id: windsock
  name: Windsock
  art: chocks-away/art/tactical/windsock.svg
  copies: 1
  cost: 1
  sale: 1
  effects: wind -1
  flavour: Yesterday it was the mechanic's trouser leg.

- id: weather-balloon
  name: Weather Balloon
  art: chocks-away/art/tactical/weather-balloon.svg
  copies: 2
  cost: 2
  sale: 1
  effects: wind -3
  flavour: Watch where it goes, then go there.

- id: dawn-calm
  name: Dawn Calm
  art: chocks-away/art/tactical/dawn-calm.svg
  copies: 2
  cost: 4
  sale: 2
  effects: waive wind, reroll accuracy
  flavour: For one hour, even the weather is asleep.

- id: signal-fire
  name: Signal Fire
  art: chocks-away/art/tactical/signal-fire.svg
  copies: 2
  cost: 1
  sale: 1
  effects: accuracy +red, accuracy +yellow
  flavour: Aim for the smoke. Not the fire.

- id: flare-pistol
  name: Flare Pistol
  art: chocks-away/art/tactical/flare-pistol.svg
  copies: 2
  cost: 2
  sale: 1
  effects: accuracy +green, accuracy +sky, accuracy +blue
  flavour: Hard to miss, even for you.

- id: treetop-pass
  name: Treetop Pass
  art: chocks-away/art/tactical/treetop-pass.svg
  copies: 2
  cost: 4
  sale: 2
  effects: waive accuracy, reroll wind
  flavour: Come home with orchids in the wheels.

- id: lucky-parrot
  name: Lucky Parrot
  art: chocks-away/art/tactical/lucky-parrot.svg
  copies: 2
  cost: 2
  sale: 1
  effects: reroll wind, reroll accuracy
  flavour: He knows one word, and it is “Again!”

- id: silk-parachutes
  name: Silk Parachutes
  art: chocks-away/art/tactical/silk-parachutes.svg
  copies: 2
  cost: 0
  sale: 2
  effects: supplies -3
  flavour: No need to pack spares when nothing breaks.

- id: explorers-map
  name: Explorer's Map
  art: chocks-away/art/tactical/explorers-map.svg
  copies: 2
  cost: 1
  sale: 1
  effects: reroll wind, wind -3 if legend
  flavour: The blank parts are the most reliable.

# Attached to a Mission: glory

- id: newsreel-crew
  name: Newsreel Crew
  art: chocks-away/art/tactical/newsreel-crew.svg
  copies: 2
  cost: 1
  sale: 1
  effects: reputation +1
  flavour: Could you do that once more, but smiling?

- id: medicine-chest
  name: Medicine Chest
  art: chocks-away/art/tactical/medicine-chest.svg
  copies: 2
  cost: 1
  sale: 1
  effects: supplies +2, reputation +2
  flavour: Quinine, bandages and the doctor's gin.

- id: grand-piano
  name: Grand Piano
  art: chocks-away/art/tactical/grand-piano.svg
  copies: 1
  cost: 0
  sale: 2
  effects: supplies +4, reputation +3
  flavour: It will need tuning.

# Attached to a Mission: trouble

- id: thunderhead
  name: Thunderhead
  art: chocks-away/art/tactical/thunderhead.svg
  copies: 2
  cost: 0
  sale: 1
  effects: wind +2, reputation -1
  flavour: Eight miles high and in a temper.

- id: river-mist
  name: River Mist
  art: chocks-away/art/tactical/river-mist.svg
  copies: 2
  cost: 0
  sale: 1
  effects: accuracy -red, accuracy -green, accuracy -sky
  flavour: The clearing was here a minute ago.

- id: army-ants
  name: Army Ants
  art: chocks-away/art/tactical/army-ants.svg
  copies: 2
  cost: 0
  sale: 1
  effects: supplies +3
  flavour: Send lunch for twelve, and two million.

- id: bad-press
  name: Bad Press
  art: chocks-away/art/tactical/bad-press.svg
  copies: 2
  cost: 0
  sale: 1
  effects: reputation -3
  flavour: “Pilot hits bishop with tinned peaches.”

# Actions

- id: tailwind
  name: Tailwind
  art: chocks-away/art/tactical/tailwind.svg
  copies: 4
  cost: 0
  sale: 1
  effects: advance 1, advance 1 if behind
  flavour: Throttle back and take the credit.

- id: supercharger
  name: Supercharger
  art: chocks-away/art/tactical/supercharger.svg
  copies: 6
  cost: 1
  sale: 1
  effects: advance 1, delay 1, score 3 if rookie
  flavour: The rattle means it is working.

- id: river-barge
  name: River Barge
  art: chocks-away/art/tactical/river-barge.svg
  copies: 2
  cost: 3
  sale: 2
  effects: gain 6
  flavour: Three weeks late, and right on time.

- id: wireless-hut
  name: Wireless Hut
  art: chocks-away/art/tactical/wireless-hut.svg
  copies: 2
  cost: 1
  sale: 1
  effects: draw 2
  flavour: All the gossip, in dots and dashes.

- id: thieving-monkeys
  name: Thieving Monkeys
  art: chocks-away/art/tactical/thieving-monkeys.svg
  copies: 2
  cost: 1
  sale: 1
  effects: steal 2 if behind
  flavour: They work for bananas, and ask no questions.

- id: cloud-of-bats
  name: Cloud of Bats
  art: chocks-away/art/tactical/cloud-of-bats.svg
  copies: 2
  cost: 0
  sale: 1
  effects: delay 2
  flavour: At dusk they have the right of way.

- id: machete
  name: Machete
  art: chocks-away/art/tactical/machete.svg
  copies: 2
  cost: 0
  sale: 1
  effects: remove
  flavour: The jungle's answer to most questions.

- id: rich-aunt
  name: Rich Aunt
  art: chocks-away/art/tactical/rich-aunt.svg
  copies: 2
  cost: 3
  sale: 1
  effects: gain 2, score 1 if leading
  flavour: She backs winners, and tells everybody.

# Lasting: these stay beside your Airbase

- id: mail-contract
  name: Mail Contract
  art: chocks-away/art/tactical/mail-contract.svg
  copies: 2
  cost: 2
  sale: 1
  effects: gain 3 when you drop
  flavour: Paid by the sack, read or unread.
