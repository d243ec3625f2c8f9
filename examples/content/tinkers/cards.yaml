# `starting` is how many each player begins with. The rest are for the market.
- {name: Cog, copies: 24, starting: 6, effects: {coins: 1}, art: cog, tint: "#d8d2c4"}
- {name: Whistle, copies: 8, starting: 2, effects: {fame: 1}, art: horn, tint: "#d8d2c4"}
- {name: Flywheel, copies: 6, cost: 2, effects: {coins: 2}, art: cog, tint: "#f2d288"}
- {name: Engine, copies: 4, cost: 5, effects: {coins: 3, draw: 1}, art: cog, tint: "#e9ae63"}
- {name: Furnace, copies: 4, cost: 2, effects: {coins: 1, scrap: 1}, art: flame, tint: "#f0b49c"}
- {name: Lamp, copies: 4, cost: 3, effects: {draw: 2}, art: lamp, tint: "#b5d8dc"}
- {name: Searchlight, copies: 3, cost: 5, effects: {fame: 2, draw: 1}, art: lamp, tint: "#86bcc9"}
- {name: Music Box, copies: 5, cost: 3, effects: {fame: 2}, art: horn, tint: "#d7c2e2"}
- {name: Foghorn, copies: 3, cost: 4, effects: {coins: 1, toll: 2}, art: horn, tint: "#aebbc6"}
- {name: Clock, copies: 4, cost: 4, effects: {fame: 3}, art: clock, tint: "#bfd9ae"}
- {name: Orrery, copies: 3, cost: 7, effects: {fame: 6}, art: clock, tint: "#a9b4e0"}

# The Grand Fair. These join the market only when it is played.
- {name: Carousel, copies: 3, cost: 4, effects: {show: 1}, art: wheel, tint: "#eeb3c4", expansion: fair}
- {name: Big Wheel, copies: 2, cost: 7, effects: {coins: 1, show: 2}, art: wheel, tint: "#e08fa8", expansion: fair}
- {name: Turnstile, copies: 3, cost: 3, effects: {coins: 1, draw: 1}, art: cog, tint: "#f3cdb0", expansion: fair}
