# phrases.yaml in German. Model-translated: no native speaker has checked it.

guide: Druckanleitung
rules: Spielregeln
cards: Karten
boards: Spielpläne und Teile
loose_sheets: Spielbögen
box: Schachtel
changes: Änderungen
draft: Entwurf

name_card: Karten
name_board: Spielplan
name_token: Plättchen
name_standee: Aufsteller
name_die: Würfel
name_box: Schachtel
name_sheet: Bögen

sheet: Blatt {sheet} von {sheets}
version: Version {version}
reverse: Rückseite
do_not_mount: "wird gefaltet: nicht aufziehen"
ruler: 50 mm · 2 Zoll
tile: "{board}, Teil {tile}"
flap: Teil {tile} · unter Teil {neighbour} kleben

rules_contents: Inhalt
rules_page: Seite {number}

duplex: beidseitig
fold: zum Falten
fronts: nur Vorderseiten
backs: nur Rückseiten
long: lange Kante
short: kurze Kante
colour: farbig
low: tintensparend

players: "{min}–{max} Personen"
players_fixed: "Personen: {min}"
print_heading: Drucken
print: >-
  Drucke auf {paper} mit **Tatsächliche Größe** oder **100 %**, nie mit „An Seite anpassen“.
  Drucke zuerst diese Seite und miss ihr Lineal nach.
text_paper: Diese Anleitung und etwaige Regeln haben das Format {paper}.
one_sheet: Blatt
sheets: Blätter
rules_stock: Normalpapier, ein- oder beidseitig, oder am Bildschirm lesen.
booklet_stock: Normalpapier. **Beidseitig, über die kurze Kante.** Den Stapel mittig falten.
duplex_stock: Dünner Karton, 200 bis 250 g/m². **Beidseitig, über die {edge}.**
fold_stock: Festes Papier, 120 bis 160 g/m². **Nur einseitig.**
fronts_stock: Dünner Karton, oder Normalpapier für Kartenhüllen. **Nur einseitig.**
backs_stock: Die Blätter mit den Vorderseiten, **von hinten, gewendet über die {edge}.**
grid_stock: Vorgestanzte Bögen mit {columns} × {rows} Karten, Abstand {gap} mm.
both_sides: "**Beidseitig, über die {edge}.**"
one_side: "**Nur einseitig.**"
boards_stock: Dünner Karton, oder Normalpapier auf Pappe geklebt. **Nur einseitig.**
folding_stock: Dünner Karton, zum Falten. **Nicht aufziehen. Nur einseitig.**
sheets_stock: Normalpapier, beliebig oft. **Nur einseitig.**
two_sided_sheets_stock: Normalpapier, beliebig oft. **Beidseitig, über die {edge}.**
box_stock: Optional. Der steifste Karton, den dein Drucker einzieht. **Nur einseitig.**
on_sheet: Blatt {sheet}
on_sheets: Blatt {first}–{last}
by_hand_heading: Keine Duplexeinheit?
by_hand: |-
  **Probiere es mit einem Blatt.** Drucke Seite 1 der Karten, lege das Blatt wieder ein und drucke Seite 2.
  **Halte es gegen das Licht.** Jede Rückseite muss hinter ihrer Vorderseite liegen und gleich herum stehen. Wenn nicht, lege das Blatt anders ein.
  **Drucke die ungeraden Seiten.** Lege den Stapel so ein, wie es geklappt hat, Blatt 1 zuerst, und **drucke die geraden Seiten.**
drift: >-
  **Rückseiten stark versetzt?** Drucke sie auf eigene Blätter, richte sie gegen das Licht an den
  Vorderseiten aus und klebe sie auf.
backs_heading: Rückseiten drucken
backs_steps: |-
  **Drucke zuerst die Vorderseiten,** aus dem Satz „nur Vorderseiten“. Er enthält auch die Regeln und alle anderen Teile.
  **Probiere es mit einem Blatt.** Lege Blatt 1 wieder ein und drucke Seite 1 der Rückseiten.
  **Halte es gegen das Licht.** Jede Rückseite muss hinter ihrer Vorderseite liegen und gleich herum stehen. Wenn nicht, drucke Blatt 1 neu und lege es anders ein.
  **Drucke den Rest.** Lege den Stapel so ein, wie es geklappt hat, Blatt 2 zuerst.
fold_heading: Falten und kleben
cut_heading: Schneiden
cut: >-
  An durchgezogenen Marken wird geschnitten, an gepunkteten Linien gefaltet. Arbeite von vorn mit
  Messer und Stahllineal, und ritze jede Faltlinie vor dem Ausschneiden an.
grid_cut: Vorgestanzte Karten brauchen kein Messer. Drucke zuerst eine Seite auf Normalpapier und halte sie vor einen Bogen.
first_cuts: >-
  **Mache zuerst die nummerierten Schnitte,** der Reihe nach und über die ganze Linie. Danach führt
  keine Marke mehr in ein anderes Teil.
fold_first: An der gepunkteten Linie falten und kleben, dann beide Lagen schneiden.
hex_cut: Erst in Streifen schneiden, dann die Schrägen, knapp innerhalb der Linien.
circle_cut: Knapp innerhalb der Ringe schneiden.
assemble_heading: Zusammenbauen
fold_step: >-
  Falte jedes Blatt an der gepunkteten Linie, mit dem Druck nach außen. Klebe die Hälften zusammen,
  lass sie unter einem Buch trocknen und schneide dann.
tiles_step: >-
  Schneide die {tiles} Teile samt ihren Laschen aus. Beginne mit Teil 1 und klebe jedes Nachbarteil
  so auf die Lasche, dass es die Pfeilspitzen gerade verdeckt.
trim_step: Schneide den Umriss zuletzt zu.
token_step: Falte an der gepunkteten Linie und klebe die Hälften Rücken an Rücken.
standee_step: Falte ein Dach. Knicke die schraffierten Füße nach innen und klebe sie aufeinander.
die_step: Schneide den Umriss aus, falte alle gepunkteten Linien und klebe die Laschen innen an.
real_die: Ein echter Würfel rollt besser, also leih dir möglichst einen.
box_step: >-
  Schneide den Umriss aus und falte alle gepunkteten Linien. Klebe die schraffierten Laschen innen
  an: erst die Wände, dann den Boden. Der Deckel wird eingesteckt.
box_halves: Sie besteht aus zwei Hälften, die an den langen Laschen verbunden werden.
entry: "**{name}:** {text}"
parts_heading: Teile zählen
more: und {count} weitere
borrow_heading: Oder ausleihen
borrow_die: ein normaler Würfel, wenn du notierst, welche Zahl für welche Seite steht
borrow_token: Münzen, Holzwürfel oder Spielchips
borrow_standee: beliebige Spielfiguren, die sich unterscheiden lassen

deal: Austeilen
shuffle: Mischen
recall: Einsammeln

calibrate: Drucker kalibrieren
calibrate_front: >-
  Drucke diese Datei mit **Tatsächliche Größe** oder **100 %** beidseitig auf ein Blatt Normalpapier
  ({paper}), gewendet über die **{edge}**. Nimm dasselbe Fach und dieselben Einstellungen wie später
  für die Karten. Drehe das Blatt dann um.
calibrate_back: |-
  **Halte das Blatt gegen das Licht,** aufrecht und mit dieser Seite zu dir. Der Punkt muss im Ring erscheinen; sonst wurde das Blatt über die andere Kante gewendet.
  **Lies X und Y dort ab,** wo die beiden langen Linien der Vorderseite die Skalen kreuzen. Jeder Teilstrich ist ein halber Millimeter. Weichen die zwei Werte eines Paares voneinander ab, wurde das Blatt schief eingezogen: Nimm den Mittelwert.
  **Verschiebe die Rückseiten um diese Werte,** X nach rechts und Y nach unten. Manche Drucker haben dafür eine Einstellung. Mit den Quelldateien des Spiels und dem Programm pnp, für X = 1,5 und Y = -1:
  **pnp pdf --back-offset 1.5,-1**

start: Hier geht es los
start_intro: >-
  Du brauchst nur wenige dieser Dateien. Öffne den Ordner für dein Papier und darin den für deine
  Tinte. Wähle dann, wie du die Karten herstellst, und öffne die passende Anleitung: Sie nennt die
  Dateien, die du druckst.
start_languages: "Andere Sprachen haben eigene Ordner: **{folders}**."
start_paper: "**{a4}** ist für A4-Papier, **{letter}** für US Letter."
start_ink: >-
  **{colour}** enthält alle Bilder in Farbe. **{low}** enthält Strichzeichnungen auf Weiß und eignet
  sich auch für Schwarzweißdrucker.
start_folder_heading: Ordner wählen
start_guide_heading: Anleitung wählen
start_names: So heißen sie in **{folder}**. Die anderen Ordner enthalten dieselben Dateien.
start_long: Dein Drucker druckt beidseitig, oder du wendest den Stapel von Hand. Meist die beste Wahl.
start_short: Dasselbe für Drucker, die das Blatt über die kurze Kante wenden.
start_fold: Die Rückseiten passen immer. Einseitig drucken, falten und kleben, mit doppelt so viel Papier.
start_fronts: Ohne Rückseiten, für blickdichte Kartenhüllen. Das braucht am wenigsten Tinte.
start_calibrate: >-
  Vor dem beidseitigen Druck zeigt **{file}**, wie stark dein Drucker versetzt. Weniger als
  {bleed} mm schadet nicht. Was bei mehr zu tun ist, steht in der Anleitung.
