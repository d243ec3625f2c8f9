format: 1
title: Tinkers
players: {min: 2, max: 4}
rulebook: rules.md
engine: play.py

rules:
  rounds: 10
  hand: 4
  market: 4

expansions:
  fair:
    title: The Grand Fair
    rulebook: fair.md
    rules: {market: 5}

icons:
  coin: tinkers/art/coin.svg
  fame: tinkers/art/fame.svg

data:
  dark: "#27414d"
  paper: "#f6eedb"
  wording:  # of each effect. play.py says what it does
    coins: "Gain **N** {coin}."
    fame: "Score **N** {fame}."
    draw: "Draw **N** more."
    scrap: "You may **scrap N** from your discards."
    toll: "Each rival loses **N** {fame}."
    show: "Score **N** {fame} for each Cog on your bench."

components:
  cards:
    kind: card
    size: poker
    front: tinkers/card.svg.j2
    back: tinkers/back.svg.j2
    items: cards.yaml
    defaults: {starting: 0, cost: 0}
