# yaml-language-server: $schema=../schema/chocks-away.flight-paths.json
# `spaces` leaves out the Drop Zone. A drop needs a Wind Speed roll of at least `wind`.
# `view` is only for the picture: any of birds, falls, gorge, lakes, mist, palms, peaks, railway,
# river, sea, storm, terraces, trail and volcano.

- {id: river-run, name: River Run, tier: rookie, spaces: 4, wind: 2, reputation: 1, view: river}
- {id: banana-coast, name: Banana Coast, tier: rookie, spaces: 4, wind: 3, reputation: 1, view: sea palms}
- {id: old-railway, name: Old Railway, tier: rookie, spaces: 3, wind: 3, reputation: 1, view: railway}
- {id: heron-marsh, name: Heron Marsh, tier: rookie, spaces: 4, wind: 4, reputation: 2, view: lakes birds}
- {id: coffee-hills, name: Coffee Hills, tier: rookie, spaces: 3, wind: 2, reputation: 1, view: terraces}
- {id: oxbow-lakes, name: Oxbow Lakes, tier: rookie, spaces: 4, wind: 2, reputation: 2, view: lakes}
- {id: mangrove-maze, name: Mangrove Maze, tier: rookie, spaces: 3, wind: 4, reputation: 2, view: sea river}
- {id: mule-trail, name: Mule Trail, tier: rookie, spaces: 4, wind: 3, reputation: 2, view: peaks trail}
- {id: palm-lagoon, name: Palm Lagoon, tier: rookie, spaces: 4, wind: 4, reputation: 1, view: lakes palms}
- {id: green-ocean, name: Green Ocean, tier: rookie, spaces: 3, wind: 4, reputation: 1, view: birds}
- {id: caiman-creek, name: Caiman Creek, tier: rookie, spaces: 4, wind: 4, reputation: 3, view: river palms}

- {id: jaguar-gorge, name: Jaguar Gorge, tier: hot-shot, spaces: 4, wind: 4, reputation: 2, view: gorge}
- {id: cloud-forest, name: Cloud Forest, tier: hot-shot, spaces: 5, wind: 3, reputation: 2, view: peaks mist}
- {id: thunder-falls, name: Thunder Falls, tier: hot-shot, spaces: 4, wind: 4, reputation: 3, view: falls}
- {id: razorback-ridge, name: Razorback Ridge, tier: hot-shot, spaces: 5, wind: 4, reputation: 3, view: peaks}
- {id: serpent-rapids, name: Serpent Rapids, tier: hot-shot, spaces: 5, wind: 4, reputation: 2, view: peaks river}
- {id: monsoon-alley, name: Monsoon Alley, tier: hot-shot, spaces: 5, wind: 4, reputation: 3, view: storm palms}

- {id: condor-pass, name: Condor Pass, tier: legend, spaces: 5, wind: 4, reputation: 3, view: peaks birds}
- {id: devils-staircase, name: Devil's Staircase, tier: legend, spaces: 5, wind: 4, reputation: 2, view: falls mist}
- {id: ring-of-fire, name: Ring of Fire, tier: legend, spaces: 6, wind: 4, reputation: 2, view: volcano}
