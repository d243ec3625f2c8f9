# `spaces` leaves out the Drop Zone. A drop needs a Wind Speed roll of at least `wind`.

- {id: river-run, name: River Run, tier: rookie, spaces: 2, wind: 2, reputation: 1}
- {id: banana-coast, name: Banana Coast, tier: rookie, spaces: 2, wind: 2, reputation: 1}
- {id: old-railway, name: Old Railway, tier: rookie, spaces: 2, wind: 2, reputation: 1}
- {id: heron-marsh, name: Heron Marsh, tier: rookie, spaces: 2, wind: 3, reputation: 2}
- {id: coffee-hills, name: Coffee Hills, tier: rookie, spaces: 2, wind: 3, reputation: 2}
- {id: oxbow-lakes, name: Oxbow Lakes, tier: rookie, spaces: 2, wind: 3, reputation: 2}
- {id: mangrove-maze, name: Mangrove Maze, tier: rookie, spaces: 2, wind: 3, reputation: 2}
- {id: mule-trail, name: Mule Trail, tier: rookie, spaces: 3, wind: 2, reputation: 2}
- {id: palm-lagoon, name: Palm Lagoon, tier: rookie, spaces: 3, wind: 2, reputation: 2}
- {id: green-ocean, name: Green Ocean, tier: rookie, spaces: 3, wind: 2, reputation: 2}
- {id: caiman-creek, name: Caiman Creek, tier: rookie, spaces: 2, wind: 2, reputation: 1}

- {id: jaguar-gorge, name: Jaguar Gorge, tier: hot-shot, spaces: 3, wind: 3, reputation: 3}
- {id: cloud-forest, name: Cloud Forest, tier: hot-shot, spaces: 3, wind: 3, reputation: 3}
- {id: thunder-falls, name: Thunder Falls, tier: hot-shot, spaces: 3, wind: 4, reputation: 4}
- {id: razorback-ridge, name: Razorback Ridge, tier: hot-shot, spaces: 3, wind: 4, reputation: 4}
- {id: serpent-rapids, name: Serpent Rapids, tier: hot-shot, spaces: 4, wind: 3, reputation: 4}
- {id: monsoon-alley, name: Monsoon Alley, tier: hot-shot, spaces: 4, wind: 3, reputation: 4}

- {id: condor-pass, name: Condor Pass, tier: legend, spaces: 4, wind: 4, reputation: 6}
- {id: devils-staircase, name: Devil's Staircase, tier: legend, spaces: 4, wind: 4, reputation: 6}
- {id: ring-of-fire, name: Ring of Fire, tier: legend, spaces: 5, wind: 4, reputation: 7}
