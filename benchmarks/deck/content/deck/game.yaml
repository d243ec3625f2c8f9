# printing.py copies this project and writes cards.csv, which the peers read too.
format: 1
title: Benchmark
components:
  cards: {kind: card, size: standard, front: card.svg.j2, items: cards.csv}
