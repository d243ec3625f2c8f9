# yaml-language-server: $schema=../schema/translation.json
# Drop-off! in French. Model-translated: no native speaker has checked it.
credits:
  - Un jeu de Jebby Zhang, Kimmy Stewart, Yuwei Lin et Adam Morina

components:
  mail:
    delivered:
      name: Courrier distribué
      text: "Vous pouvez **poser votre logo** sur le Quartier où vous êtes."
      flavour: Bonne rue, bonne boîte, pile à l’heure.
    misdelivered:
      name: Courrier égaré
      text: "**Votre camionnette rentre** à son Dépôt. Ne posez pas de logo."
      flavour: Quelqu’un l’a bien pris, à cette adresse.
  reference: &organizations
    usps: {name: USPS, motto: Premiers dans chaque rue.}
    comet: {name: Comète Express, motto: Arrivé avant d’être écrit.}
    tortoise: {name: Tortue & Fils, motto: On finit par arriver.}
    honeybee: {name: Abeille Colis, motto: Droit à votre porte.}
  logos: *organizations
  vans: *organizations
  die:
    die: {name: Dé}

data:
  press:
    names: {mail: cartes Drop-off!, reference: Aides de jeu, board: Plateau, logos: Logos, vans: Camionnettes, die: Dé, box: Boîte}
    borrow: {vans: quatre petites voitures ou pions, die: un dé à six faces, logos: des jetons de quatre couleurs}

  labels:
    tagline: "Le courrier doit passer.\nLe vôtre, de préférence."
    players_unit: joueurs
    goal: "[logos] logos pour gagner"
    to_win: logos à poser
    turn:
      - text: "**Lancez** le dé et avancez d’autant."
      - text: "**Défiez** un rival à côté de vous,"
      - text: "ou **piochez** sur une case sans logo."

  reference:
    turn_heading: Votre tour
    turn:
      - text: "**Lancez le dé et roulez** d’autant, dans les huit directions. Jamais sur un logo rival ; pas d’arrêt sur un Dépôt."
      - text: "**Duel** si vous finissez côte à côte avec un rival, sauf si l’un est à son Dépôt. Fin du tour."
      - text: "**Pas de duel ? Piochez**, sauf sur votre logo ou si vous n’avez pas pu rouler."
    duel_heading: Un duel
    duel:
      - text: "**Chacun lance le dé.** Relancez en cas d’égalité."
      - text: "**Le plus faible** rentre, et retire son logo des deux cases."
      - text: "**Le plus fort** reste, et prend les deux cases. Pas de carte."
    gridlock: "Bouchon : après [rounds] manches sans logo posé, qui en a le plus gagne."
    penalty: Ôtez [penalty] à chaque lancer.
    detour: Enfermé ? Traversez les logos.

  advice:
    minutes: 10 à 15
    start: "Commencer donne un léger avantage : au fil d’une soirée, que chacun commence une fois."
    penalty: "Le handicap est lourd : à quatre, cette camionnette gagne environ une partie sur cinquante."
    detour: >-
      À quatre, une camionnette reste enfermée quelque trois tours dans environ une partie sur
      quatre. La déviation y met fin sans changer grand-chose d’autre : adoptez-la avec les enfants
      et les débutants.

  homebases:
    - name: Dépôt routier
    - name: Dépôt aérien
    - name: Dépôt ferroviaire
    - name: Dépôt du Vieux Bourg

  town:
    b1: {name: Clos des Érables}
    c1: {name: École Lincoln}
    d1: {name: Verger Reinette}
    e1: {name: Ferme du Coteau}
    a2: {name: Étang du Moulin}
    b2: {name: Mont de la Chapelle}
    c2: {name: Allée des Roses}
    d2: {name: Stade des Batteurs}
    e2: {name: Clos du Couchant}
    f2: {name: Ciné-parc de l’Étoile}
    a3: {name: Rue des Briques}
    b3: {name: Chez Dot}
    c3: {name: Hôtel de ville}
    d3: {name: Cinéma Bijou}
    e3: {name: Le Plongeoir}
    f3: {name: Les Pins d’argent}
    a4: {name: Garage de Gus}
    b4: {name: La Caserne}
    c4: {name: Grand-Rue}
    d4: {name: Parc du Kiosque}
    e4: {name: Les Hautes Tours}
    f4: {name: Motel des Songes}
    a5: {name: La Conserverie}
    b5: {name: Gare centrale}
    c5: {name: Butte du Banquier}
    d5: {name: Hôpital de la Pitié}
    e5: {name: Château d’eau}
    f5: {name: Champ de foire}
    b6: {name: Port des Mouettes}
    c6: {name: Camp des Mélèzes}
    d6: {name: Nouveaux Horizons}
    e6: {name: Aérodrome du Milan}
