# version-1.pdf was printed from this game. Change neither.
format: 1
title: Kept
icons: {star: star.svg}
components:
  deck:
    kind: card
    size: mini
    front: front.svg.j2
    back: back.svg.j2
    items:
      - {name: Kite, worth: 1, text: "Take 1 {star}, and **fly** it for as long as the wind holds."}
      - {name: Drum, worth: 2, text: Wake the neighbours., copies: 2}
