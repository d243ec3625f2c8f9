# The Tactical deck. A card's rules text is made from its `effects`: see docs/chocks-away.md.

# Attached to a Mission: help

- id: windsock
  name: Windsock
  copies: 3
  cost: 1
  sale: 1
  effects: wind -1
  flavour: Yesterday it was the mechanic's trouser leg.

- id: weather-balloon
  name: Weather Balloon
  copies: 2
  cost: 2
  sale: 1
  effects: wind -2
  flavour: Watch where it goes, then go there.

- id: dawn-calm
  name: Dawn Calm
  copies: 2
  cost: 3
  sale: 2
  effects: waive wind
  flavour: For one hour, even the weather is asleep.

- id: signal-fire
  name: Signal Fire
  copies: 2
  cost: 1
  sale: 1
  effects: accuracy +red, accuracy +yellow
  flavour: Aim for the smoke. Not the fire.

- id: flare-pistol
  name: Flare Pistol
  copies: 2
  cost: 1
  sale: 1
  effects: accuracy +green, accuracy +blue
  flavour: Hard to miss, even for you.

- id: treetop-pass
  name: Treetop Pass
  copies: 2
  cost: 3
  sale: 2
  effects: waive accuracy
  flavour: Come home with orchids in the wheels.

- id: lucky-parrot
  name: Lucky Parrot
  copies: 2
  cost: 2
  sale: 1
  effects: reroll wind, reroll accuracy
  flavour: He knows one word, and it is “Again!”

- id: silk-parachutes
  name: Silk Parachutes
  copies: 2
  cost: 1
  sale: 1
  effects: supplies -3
  flavour: No need to pack spares when nothing breaks.

# Attached to a Mission: glory

- id: newsreel-crew
  name: Newsreel Crew
  copies: 2
  cost: 3
  sale: 1
  effects: reputation +2
  flavour: Could you do that once more, but smiling?

- id: medicine-chest
  name: Medicine Chest
  copies: 2
  cost: 1
  sale: 1
  effects: supplies +1, reputation +2
  flavour: Quinine, bandages and the doctor's gin.

- id: grand-piano
  name: Grand Piano
  copies: 2
  cost: 2
  sale: 2
  effects: supplies +3, reputation +4
  flavour: It will need tuning.

# Attached to a Mission: trouble

- id: thunderhead
  name: Thunderhead
  copies: 2
  cost: 1
  sale: 1
  effects: wind +2
  flavour: Eight miles high and in a temper.

- id: river-mist
  name: River Mist
  copies: 2
  cost: 1
  sale: 1
  effects: accuracy -red, accuracy -green
  flavour: The clearing was here a minute ago.

- id: army-ants
  name: Army Ants
  copies: 2
  cost: 1
  sale: 1
  effects: supplies +3
  flavour: Send lunch for twelve, and two million.

- id: bad-press
  name: Bad Press
  copies: 2
  cost: 1
  sale: 1
  effects: reputation -3
  flavour: “Pilot hits bishop with tinned peaches.”

# Actions

- id: tailwind
  name: Tailwind
  copies: 3
  cost: 1
  sale: 1
  effects: advance 1
  flavour: Throttle back and take the credit.

- id: supercharger
  name: Supercharger
  copies: 2
  cost: 2
  sale: 1
  effects: advance 2
  flavour: The rattle means it is working.

- id: river-barge
  name: River Barge
  copies: 3
  cost: 2
  sale: 1
  effects: gain 4
  flavour: Three weeks late, and right on time.

- id: wireless-hut
  name: Wireless Hut
  copies: 2
  cost: 1
  sale: 1
  effects: draw 2
  flavour: All the gossip, in dots and dashes.

- id: thieving-monkeys
  name: Thieving Monkeys
  copies: 3
  cost: 1
  sale: 1
  effects: steal 2
  flavour: They work for bananas, and ask no questions.

- id: cloud-of-bats
  name: Cloud of Bats
  copies: 2
  cost: 1
  sale: 1
  effects: delay 2
  flavour: At dusk they have the right of way.

- id: machete
  name: Machete
  copies: 2
  cost: 1
  sale: 1
  effects: remove 1, gain 1
  flavour: The jungle's answer to most questions.
