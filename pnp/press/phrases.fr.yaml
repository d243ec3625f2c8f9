# phrases.yaml in French. Model-translated: no native speaker has checked it.

guide: Guide d’impression
rules: Règles
cards: Cartes
boards: Plateaux et pièces
loose_sheets: Feuilles de jeu
box: Boîte
changes: modifications
draft: Brouillon

name_card: Cartes
name_board: Plateau
name_token: Jetons
name_standee: Silhouettes
name_die: Dés
name_box: Boîte
name_sheet: Feuilles

sheet: feuille {sheet} sur {sheets}
version: version {version}
reverse: verso
do_not_mount: "à plier : ne pas contrecoller"
ruler: 50 mm · 2 po
tile: "{board}, partie {tile}"
flap: Partie {tile} · à coller sous la partie {neighbour}

rules_contents: Sommaire
rules_page: page {number}

duplex: recto verso
fold: à plier
fronts: rectos seuls
backs: dos seuls
long: bord long
short: bord court
colour: couleur
low: économie d’encre

players: "{min} à {max} joueurs"
players_fixed: "joueurs : {min}"
print_heading: Imprimer
print: >-
  Imprimez au format {paper} en **Taille réelle** ou à **100 %**, jamais en « Ajuster à la page ».
  Essayez d’abord cette page, et mesurez sa règle graduée.
text_paper: Ce guide et les règles éventuelles sont au format {paper}.
one_sheet: feuille
sheets: feuilles
rules_stock: Papier ordinaire, en recto ou recto verso, ou à lire à l’écran.
booklet_stock: Papier ordinaire. **Recto verso, sur le bord court.** Pliez la pile en deux.
duplex_stock: Papier cartonné, 200 à 250 g/m². **Recto verso, sur le {edge}.**
fold_stock: Papier épais, 120 à 160 g/m². **Recto seul.**
fronts_stock: Papier cartonné, ou ordinaire à glisser dans des protège-cartes. **Recto seul.**
backs_stock: Les feuilles qui portent les faces, **au verso, retournées sur le {edge}.**
grid_stock: Feuilles prédécoupées de {columns} × {rows} cartes, espacées de {gap} mm.
both_sides: "**Recto verso, sur le {edge}.**"
one_side: "**Recto seul.**"
boards_stock: Papier cartonné, ou ordinaire collé sur du carton. **Recto seul.**
folding_stock: Papier cartonné, à plier. **Ne pas contrecoller. Recto seul.**
sheets_stock: Papier ordinaire, à volonté. **Recto seul.**
two_sided_sheets_stock: Papier ordinaire, à volonté. **Recto verso, sur le {edge}.**
box_stock: Facultatif. Le papier le plus rigide que l’imprimante accepte. **Recto seul.**
on_sheet: Feuille {sheet}
on_sheets: Feuilles {first} à {last}
by_hand_heading: Pas de recto verso automatique ?
by_hand: |-
  **Essayez sur une feuille.** Imprimez la page 1 des cartes, remettez-la dans le bac, puis imprimez la page 2.
  **Regardez-la par transparence.** Chaque dos doit être derrière sa face, le haut du même côté. Sinon, recommencez en tournant la feuille autrement.
  **Imprimez les pages impaires.** Rechargez la pile dans le bon sens, la feuille 1 en premier, et **imprimez les pages paires.**
drift: >-
  **Des dos très décalés ?** Imprimez-les à part, alignez-les sur les faces par transparence, et
  collez.
backs_heading: Ajoutez les dos
backs_steps: |-
  **Imprimez d’abord les faces,** avec les fichiers « rectos seuls ». Les règles et les autres éléments y sont aussi.
  **Essayez sur une feuille.** Remettez la feuille 1 dans le bac, puis imprimez la page 1 des dos.
  **Regardez-la par transparence.** Chaque dos doit être derrière sa face, le haut du même côté. Sinon, réimprimez la feuille 1 et tournez-la autrement.
  **Imprimez le reste.** Rechargez la pile dans le bon sens, la feuille 2 en premier.
fold_heading: Plier et coller
cut_heading: Découper
cut: >-
  Coupez aux traits pleins, pliez aux pointillés. Travaillez côté recto, avec un cutter et une règle
  en métal, et marquez chaque pli avant de détacher la pièce.
grid_cut: Les cartes prédécoupées se détachent à la main. Imprimez d’abord une page sur papier ordinaire, et comparez-la à une feuille.
first_cuts: >-
  **Faites d’abord les coupes numérotées,** dans l’ordre et sur toute leur ligne. Ensuite, aucun
  repère ne mène dans une autre pièce.
fold_first: Pliez sur les pointillés et collez, avant de couper les deux épaisseurs.
hex_cut: Coupez d’abord des bandes, puis les côtés obliques, juste à l’intérieur de chaque trait.
circle_cut: Coupez juste à l’intérieur de chaque cercle.
assemble_heading: Assembler
fold_step: >-
  Pliez chaque feuille sur ses pointillés, impression vers l’extérieur. Collez les deux moitiés,
  laissez sécher sous un livre, puis découpez.
tiles_step: >-
  Découpez les {tiles} parties en gardant leurs languettes. Partez de la partie 1, et collez chaque
  voisine sur sa languette, de façon à cacher tout juste les flèches.
trim_step: Découpez son contour en dernier.
token_step: Pliez sur les pointillés, et collez les moitiés dos à dos.
standee_step: Pliez en chevalet. Rabattez les pieds hachurés, et collez-les l’un sur l’autre.
die_step: Découpez le contour, pliez sur tous les pointillés, et collez les onglets à l’intérieur.
real_die: Un vrai dé roule mieux ; empruntez-en un si possible.
box_step: >-
  Découpez le contour et pliez sur tous les pointillés. Collez les onglets hachurés à l’intérieur :
  d’abord les côtés, puis le fond. Le couvercle se glisse dans la boîte.
box_halves: Elle est en deux moitiés, qui se joignent par leurs longs onglets.
entry: "**{name} :** {text}"
parts_heading: Compter les pièces
more: et {count} autres
borrow_heading: Ou emprunter
borrow_die: un dé ordinaire, en notant quel nombre correspond à quelle face
borrow_token: des pièces de monnaie, des cubes ou des jetons
borrow_standee: des pions faciles à distinguer

deal: Distribuer
shuffle: Mélanger
recall: Ramasser

calibrate: Calibrage de l’imprimante
calibrate_front: >-
  Imprimez ce fichier en **Taille réelle** ou à **100 %**, en recto verso sur le **{edge}**, sur une
  feuille ordinaire au format {paper}. Gardez le bac et les réglages qui serviront aux cartes.
  Retournez ensuite la feuille.
calibrate_back: |-
  **Regardez la feuille par transparence,** ce côté vers vous et à l’endroit. Le point doit apparaître dans le cercle ; sinon, la feuille a été retournée sur son autre bord.
  **Lisez X et Y** là où les deux longues lignes du recto croisent les échelles. Chaque graduation vaut un demi-millimètre. Si les deux lectures d’une paire diffèrent, la feuille est partie de travers : prenez leur moyenne.
  **Décalez les dos d’autant,** X vers la droite et Y vers le bas. Certaines imprimantes ont ce réglage. Avec les fichiers sources du jeu et le programme pnp, pour X = 1,5 et Y = -1 :
  **pnp pdf --back-offset 1.5,-1**

start: Commencez ici
start_intro: >-
  Il ne vous faut que quelques-uns de ces fichiers. Ouvrez le dossier de votre papier, puis celui de
  votre encre. Choisissez ensuite comment fabriquer les cartes, et ouvrez ce guide : il indique les
  fichiers à imprimer.
start_languages: "Les autres langues ont leurs propres dossiers : **{folders}**."
start_paper: "**{a4}** est pour le papier A4, et **{letter}** pour le format Letter américain."
start_ink: >-
  **{colour}** a toutes les illustrations en couleur. **{low}** est au trait sur fond blanc, et
  convient aussi à une imprimante noir et blanc.
start_folder_heading: Choisir un dossier
start_guide_heading: Choisir un guide
start_names: Voici les noms dans **{folder}**. Les autres dossiers ont les mêmes fichiers.
start_long: Votre imprimante fait le recto verso, ou vous retournez la pile. C’est le choix habituel.
start_short: De même, pour une imprimante qui retourne les feuilles sur le bord court.
start_fold: Les dos sont toujours alignés. Imprimez le recto, pliez et collez ; il faut deux fois plus de papier.
start_fronts: Sans dos, pour des protège-cartes opaques. C’est ce qui use le moins d’encre.
start_calibrate: >-
  Avant d’imprimer en recto verso, **{file}** montre le décalage de votre imprimante. En dessous de
  {bleed} mm, il ne gêne pas. Au-delà, le guide dit quoi faire.
