format: 1
title: Art
components:
  cards: {kind: card, size: [25.4, 25.4], front: card.svg.j2, items: cards.csv}
