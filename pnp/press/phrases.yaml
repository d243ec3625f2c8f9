# What the press itself prints. A game overrides any of these under `data.press` in its game.yaml.
# A {placeholder} may be moved or left out, and **bold** and *italic* work as they do on cards.

# The parts
guide: Printing guide
rules: Rules
cards: Cards
boards: Boards and pieces
loose_sheets: Pads and sheets
box: Box
changes: changes
draft: Draft

# For a component whose id is in another language, or cannot be printed
name_card: Cards
name_board: Board
name_token: Tokens
name_standee: Standees
name_die: Dice
name_box: Box
name_sheet: Sheets

# The margins of a sheet
sheet: sheet {sheet} of {sheets}
version: version {version}
reverse: back
do_not_mount: "folds: do not mount"
ruler: 50 mm · 2 in
tile: "{board}, tile {tile}"
flap: Tile {tile} · glue under tile {neighbour}

# The rulebook
rules_contents: Contents
rules_page: page {number}

# Editions
duplex: both sides
fold: fold-over
fronts: fronts only
backs: backs only
long: long edge
short: short edge
colour: colour
low: low ink

# The guide
players: "{min}–{max} players"
players_fixed: "players: {min}"
print_heading: Print
print: >-
  Print on {paper} at **Actual size** or **100%**, never “Fit to page”.
  Try this page first, and measure its ruler.
text_paper: This guide and any rules are for {paper}.
one_sheet: sheet
sheets: sheets
rules_stock: Plain paper, one side or both, or read it on a screen.
booklet_stock: Plain paper. **Both sides, flipped on the short edge.** Fold the stack in half.
duplex_stock: Thin card, 200 to 250 g/m². **Both sides, flipped on the {edge}.**
fold_stock: Heavy paper, 120 to 160 g/m². **One side only.**
fronts_stock: Thin card, or plain paper to slip into sleeves. **One side only.**
backs_stock: The sheets that have the fronts, **on their other side, flipped on the {edge}.**
grid_stock: Pre-cut sheets of {columns} × {rows} cards, {gap} mm apart.
both_sides: "**Both sides, flipped on the {edge}.**"
one_side: "**One side only.**"
boards_stock: Thin card, or plain paper glued to cardboard. **One side only.**
folding_stock: Thin card only, because these fold. **Do not mount. One side only.**
sheets_stock: Plain paper, as many as you like. **One side only.**
two_sided_sheets_stock: Plain paper, as many as you like. **Both sides, flipped on the {edge}.**
box_stock: An extra. The stiffest card that your printer takes. **One side only.**
on_sheet: Sheet {sheet}
on_sheets: Sheets {first}–{last}
by_hand_heading: No duplex unit?
by_hand: |-
  **Try one sheet.** Print page 1 of the cards, put it back in the tray, and print page 2.
  **Hold it to the light.** Each back must lie behind its front, with its top at the same end. If not, try again with the sheet turned another way.
  **Print the odd pages.** Reload the stack in the way that worked, with sheet 1 to be taken first, and **print the even pages.**
drift: >-
  **Backs far off centre?** Print them on sheets of their own, line each up with its fronts against
  the light, and glue.
backs_heading: Add the backs
backs_steps: |-
  **Print the fronts first,** from the “fronts only” set. It has the rules and any other pieces too.
  **Try one sheet.** Put sheet 1 back in the tray, and print page 1 of the backs.
  **Hold it to the light.** Each back must lie behind its front, with its top at the same end. If not, try again with a new sheet 1, turned another way.
  **Print the rest.** Reload the stack in the way that worked, with sheet 2 to be taken first.
fold_heading: Fold and glue
cut_heading: Cut
cut: >-
  Solid marks mean cut, and dotted lines mean fold. Work from the front with a knife and a steel
  rule, and score each fold before you cut the piece out.
grid_cut: Pre-cut cards need no knife. Print one sheet on plain paper first, and hold it against the stock.
first_cuts: >-
  **Make any numbered cuts first,** in order, each to the ends of its line. After that, no mark
  runs into another piece.
fold_first: Fold on the dotted line and glue, before you cut through both layers.
hex_cut: Cut straight through into strips, then the slants, just inside each line.
circle_cut: Cut just inside each ring.
assemble_heading: Assemble
fold_step: >-
  Fold each sheet along its dotted line, print outwards. Glue the halves together, let them dry
  under a book, and then cut.
tiles_step: >-
  Cut out the {tiles} tiles, leaving their flaps on. Start with tile 1, and glue each neighbour
  over its flap so that it just hides the arrowheads.
trim_step: Trim it to its outline last.
token_step: Fold along the dotted line, and glue the halves back to back.
standee_step: Fold into a tent. Turn the hatched feet inwards, and glue one over the other.
die_step: Cut round the outline, fold every dotted line, and glue the hatched tabs inside.
real_die: A real die rolls truer, so borrow one if you can.
box_step: >-
  Cut round the outline and fold every dotted line. Glue each hatched tab inside: first the walls,
  then the floor. The lid tucks in.
box_halves: It is in two halves, which join at their long tabs.
entry: "**{name}:** {text}"
parts_heading: Count your pieces
more: and {count} more
borrow_heading: Or borrow
borrow_die: an ordinary die, if you note which number stands for which face
borrow_token: coins, cubes or counters
borrow_standee: any pawns that you can tell apart

# The buttons under a deck in VirtualTabletop
deal: Deal
shuffle: Shuffle
recall: Recall

# The calibration sheet
calibrate: Printer calibration
calibrate_front: >-
  Print this file at **Actual size** or **100%**, on both sides of one sheet of plain {paper} paper,
  flipped on the **{edge}**. Use the same tray and settings as you will for the cards.
  Then turn the sheet over.
calibrate_back: |-
  **Hold the sheet to the light,** with this side towards you and upright. The dot must show inside the ring; if it does not, the sheet was flipped on its other edge.
  **Read X and Y** where the two long lines on the front cross the scales. Each step is half a millimetre. If the two readings of a pair differ, the sheet went in askew: take their average.
  **Move the backs by that much,** X to the right and Y down. Some printers have a setting for it. With the game's source files and the pnp program, for X = 1.5 and Y = -1:
  **pnp pdf --back-offset 1.5,-1**

# The first page of a release
start: Start here
start_intro: >-
  You need only a few of these files. Open the folder for your paper, and in it the one for your
  ink. Then choose how to make the cards, and open that guide: it names the files to print.
start_languages: "Other languages have folders of their own: **{folders}**."
start_paper: "**{a4}** is for A4 paper, and **{letter}** for US Letter."
start_ink: >-
  **{colour}** has the full art. **{low}** is line art on white, which also plays well from a
  black-and-white printer.
start_folder_heading: Choose a folder
start_guide_heading: Choose a guide
start_names: These are the names in **{folder}**. The other folders have the same files.
start_long: Your printer prints both sides, or you turn the stack by hand. Most people want this.
start_short: The same, for a printer that flips sheets on the short edge.
start_fold: Backs always line up. Print one side, fold and glue, on twice the paper.
start_fronts: No backs, for cards that go into opaque sleeves. This takes the least ink.
start_calibrate: >-
  Before printing on both sides, **{file}** shows how far your printer drifts. Under {bleed} mm does
  no harm. The guide says what to do about more.
