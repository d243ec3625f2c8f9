"""The benchmark deck in protograf, from cards.csv and icon.svg beside this script.

If cards name pictures in templates/, each is drawn in place of its card's ground.
"""

from pathlib import Path

from protograf import Card, Create, Data, Deck, Save, T, circle, image, rectangle, text

Create(filename="protograf.pdf", paper="A4", margin=1.0)
Data(filename="cards.csv")
Deck(width=6.3, height=8.8, stroke=None)
Card(
    "*",
    image(T("templates/{{ art }}"), x=0, y=0, width=6.3, height=8.8)
    if any(Path("templates").glob("0.*"))
    else rectangle(x=0.2, y=0.2, width=5.9, height=8.4, rounding=0.3, fill="#fbe3b8"),
    text(text=T("{{ name }}"), x=3.15, y=1.2, font_size=14),
    image("icon.svg", x=2.15, y=1.8, width=2, height=2),
    text(text=T("{{ text }}"), x=0.6, y=4.2, width=5.1, height=2.8, wrap=True, font_size=9),
    circle(cx=1, cy=7.8, radius=0.5, fill="white"),
    circle(cx=5.3, cy=7.8, radius=0.5, fill="white"),
    text(text=T("{{ cost }}"), x=1, y=7.95, font_size=14),
    text(text=T("{{ power }}"), x=5.3, y=7.95, font_size=14),
)
Save()
