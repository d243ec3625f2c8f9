"""The floor: the benchmark deck by plain canvas calls, with no template, SVG or check."""

import csv
from pathlib import Path

from fontpkg_fira_sans import ROOT
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

registerFont(TTFont("Fira", ROOT / "files/FiraSans-Regular.ttf"))
canvas = Canvas("floor.pdf", A4)

canvas.beginForm("icon", 0, 0, 24, 24)
canvas.setFillColor("#e69f00")
canvas.circle(12, 12, 11, stroke=0, fill=1)
star = canvas.beginPath()
star.moveTo(12, 21)
for point in (15, 15), (21, 14), (17, 9), (18, 3), (12, 6), (6, 3), (7, 9), (3, 14), (9, 15):
    star.lineTo(*point)
canvas.setFillColor("white")
canvas.drawPath(star, stroke=0, fill=1)
canvas.endForm()

with Path("cards.csv").open() as file:
    for index, card in enumerate(csv.DictReader(file)):
        if index and index % 9 == 0:
            canvas.showPage()
        canvas.saveState()
        canvas.translate((10.5 + index % 3 * 63) * mm, (192.5 - index % 9 // 3 * 88) * mm)
        canvas.setFillColor("#fbe3b8")
        canvas.roundRect(2 * mm, 2 * mm, 59 * mm, 84 * mm, 3 * mm, stroke=0, fill=1)
        canvas.setFillColor("white")
        for x in 10, 53:
            canvas.circle(x * mm, 10 * mm, 5 * mm, fill=1)
        canvas.setFillColor("black")
        canvas.setFont("Fira", 14)
        for x, y, field in (31.5, 76, "name"), (10, 8.3, "cost"), (53, 8.3, "power"):
            canvas.drawCentredString(x * mm, y * mm, card[field])
        lines = canvas.beginText(6 * mm, 43 * mm)
        lines.setFont("Fira", 9)
        lines.textLines(simpleSplit(card["text"], "Fira", 9, 51 * mm))
        canvas.drawText(lines)
        canvas.translate(21.5 * mm, 50 * mm)
        canvas.scale(20 * mm / 24, 20 * mm / 24)
        canvas.doForm("icon")
        canvas.restoreState()
canvas.save()
