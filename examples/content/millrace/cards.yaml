# A land `gives` more whenever its `good` is gathered.
- {name: Coppice, deck: country, good: wood, gives: {wood: 2}, cost: {clay: 1, wool: 1}, copies: 3}
- {name: Dell, deck: country, good: wood, gives: {wood: 1, clay: 2}, cost: {wood: 1, wool: 2}, copies: 2}
- {name: Old Oaks, deck: country, good: wood, gives: {wood: 2, crown: 1}, cost: {wood: 2, clay: 2}, copies: 2}
- {name: Marl Pit, deck: country, good: clay, gives: {clay: 2}, cost: {wood: 1, wool: 1}, copies: 3}
- {name: Red Bank, deck: country, good: clay, gives: {clay: 1, wool: 2}, cost: {wood: 1, clay: 2}, copies: 2}
- {name: Deep Seam, deck: country, good: clay, gives: {clay: 2, crown: 1}, cost: {clay: 2, wool: 2}, copies: 2}
- {name: Paddock, deck: country, good: wool, gives: {wool: 2}, cost: {wood: 1, clay: 1}, copies: 3}
- {name: Hedgerow, deck: country, good: wool, gives: {wool: 1, wood: 2}, cost: {clay: 1, wool: 2}, copies: 2}
- {name: Prize Flock, deck: country, good: wool, gives: {wool: 2, crown: 1}, cost: {wood: 2, wool: 2}, copies: 2}

# A mill `takes` goods, and pays `crowns` for them.
- {name: Sawmill, deck: town, takes: {wood: 2}, crowns: 3, cost: {clay: 2, wool: 1}, roof: shed, copies: 2}
- {name: Pug Mill, deck: town, takes: {clay: 2}, crowns: 3, cost: {wood: 1, wool: 2}, roof: barrel, copies: 2}
- {name: Fulling Mill, deck: town, takes: {wool: 2}, crowns: 3, cost: {wood: 2, clay: 1}, copies: 2}
- {name: Boatyard, deck: town, takes: {wood: 4}, crowns: 6, cost: {wood: 1, clay: 2, wool: 2}, roof: gambrel, copies: 2}
- {name: Pottery, deck: town, takes: {clay: 4}, crowns: 6, cost: {wood: 2, clay: 1, wool: 2}, roof: hip, copies: 2}
- {name: Weavery, deck: town, takes: {wool: 4}, crowns: 6, cost: {wood: 2, clay: 2, wool: 1}, roof: sawtooth, copies: 2}
- {name: Exchange, deck: town, takes: {wood: 1, clay: 1, wool: 1}, crowns: 5, cost: {wood: 1, clay: 1, wool: 1}, roof: ridge, copies: 2}
