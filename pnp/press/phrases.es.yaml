# phrases.yaml in Spanish. Model-translated: no native speaker has checked it.

guide: Guía de impresión
rules: Reglas
cards: Cartas
boards: Tableros y piezas
loose_sheets: Hojas de juego
box: Caja
changes: cambios
draft: Borrador

name_card: Cartas
name_board: Tablero
name_token: Fichas
name_standee: Figuras
name_die: Dados
name_box: Caja
name_sheet: Hojas

sheet: hoja {sheet} de {sheets}
version: versión {version}
reverse: reverso
do_not_mount: "se dobla: no pegar sobre cartón"
ruler: 50 mm · 2 pulg.
tile: "{board}, parte {tile}"
flap: Parte {tile} · pegar bajo la parte {neighbour}

rules_contents: Índice
rules_page: página {number}

duplex: a doble cara
fold: para doblar
fronts: solo anversos
backs: solo reversos
long: borde largo
short: borde corto
colour: color
low: ahorro de tinta

players: "{min}–{max} jugadores"
players_fixed: "jugadores: {min}"
print_heading: Imprimir
print: >-
  Imprime en {paper} a **Tamaño real** o al **100 %**, nunca con «Ajustar a la página».
  Prueba primero con esta página y mide su regla.
text_paper: Esta guía y las reglas, si las hay, son para {paper}.
one_sheet: hoja
sheets: hojas
rules_stock: Papel normal, a una o dos caras, o para leer en pantalla.
booklet_stock: Papel normal. **A doble cara, por el borde corto.** Dobla el montón por la mitad.
duplex_stock: Cartulina de 200 a 250 g/m². **A doble cara, por el {edge}.**
fold_stock: Papel grueso, de 120 a 160 g/m². **A una sola cara.**
fronts_stock: Cartulina, o papel normal para meter en fundas. **A una sola cara.**
backs_stock: Las hojas que llevan los anversos, **por la otra cara, giradas por el {edge}.**
grid_stock: Hojas precortadas de {columns} × {rows} cartas, separadas {gap} mm.
both_sides: "**A doble cara, por el {edge}.**"
one_side: "**A una sola cara.**"
boards_stock: Cartulina, o papel normal pegado sobre cartón. **A una sola cara.**
folding_stock: Cartulina, para doblar. **No pegar sobre cartón. A una sola cara.**
sheets_stock: Papel normal, tantas como quieras. **A una sola cara.**
two_sided_sheets_stock: Papel normal, tantas como quieras. **A doble cara, por el {edge}.**
box_stock: Opcional. La cartulina más rígida que admita tu impresora. **A una sola cara.**
on_sheet: Hoja {sheet}
on_sheets: Hojas {first}–{last}
by_hand_heading: ¿Sin doble cara automática?
by_hand: |-
  **Prueba con una hoja.** Imprime la página 1 de las cartas, devuélvela a la bandeja e imprime la página 2.
  **Mírala al trasluz.** Cada reverso debe quedar tras su anverso y en el mismo sentido. Si no, repite con la hoja colocada de otra forma.
  **Imprime las páginas impares.** Vuelve a cargar el montón como funcionó, con la hoja 1 primero, e **imprime las páginas pares.**
drift: >-
  **¿Reversos muy descentrados?** Imprímelos en hojas aparte, alinéalos con los anversos al trasluz
  y pégalos.
backs_heading: Añade los reversos
backs_steps: |-
  **Imprime primero los anversos,** con los archivos «solo anversos». También traen las reglas y las demás piezas.
  **Prueba con una hoja.** Devuelve la hoja 1 a la bandeja e imprime la página 1 de los reversos.
  **Mírala al trasluz.** Cada reverso debe quedar tras su anverso y en el mismo sentido. Si no, vuelve a imprimir la hoja 1 y colócala de otra forma.
  **Imprime el resto.** Vuelve a cargar el montón como funcionó, con la hoja 2 primero.
fold_heading: Doblar y pegar
cut_heading: Cortar
cut: >-
  Corta por las marcas continuas y dobla por las líneas de puntos. Trabaja por el anverso, con cúter
  y regla metálica, y marca cada doblez antes de recortar la pieza.
grid_cut: Las cartas precortadas no necesitan cúter. Imprime antes una página en papel normal y compárala con una hoja.
first_cuts: >-
  **Haz primero los cortes numerados,** en orden y a lo largo de toda su línea. Después, ninguna
  marca atraviesa otra pieza.
fold_first: Dobla por la línea de puntos y pega antes de cortar las dos capas.
hex_cut: Corta primero en tiras y luego los lados inclinados, justo por dentro de cada línea.
circle_cut: Corta justo por dentro de cada círculo.
assemble_heading: Montar
fold_step: >-
  Dobla cada hoja por su línea de puntos, con lo impreso hacia fuera. Pega las mitades, déjalas
  secar bajo un libro y luego corta.
tiles_step: >-
  Recorta las {tiles} partes sin quitarles las solapas. Empieza por la parte 1 y pega cada vecina
  sobre su solapa, de modo que justo tape las flechas.
trim_step: Recorta su contorno al final.
token_step: Dobla por la línea de puntos y pega las mitades por el dorso.
standee_step: Dobla en forma de tejado. Mete hacia dentro las bases rayadas y pega una sobre otra.
die_step: Recorta el contorno, dobla todas las líneas de puntos y pega las pestañas por dentro.
real_die: Un dado de verdad rueda mejor, así que usa uno si puedes.
box_step: >-
  Recorta el contorno y dobla todas las líneas de puntos. Pega por dentro las pestañas rayadas:
  primero los lados y luego el fondo. La tapa se mete hacia dentro.
box_halves: Viene en dos mitades, que se unen por sus pestañas largas.
entry: "**{name}:** {text}"
parts_heading: Contar las piezas
more: y {count} más
borrow_heading: O tomar prestado
borrow_die: un dado normal, si anotas qué número corresponde a cada cara
borrow_token: monedas, cubos o fichas
borrow_standee: peones que se distingan entre sí

deal: Repartir
shuffle: Barajar
recall: Recoger

calibrate: Calibración de la impresora
calibrate_front: >-
  Imprime este archivo a **Tamaño real** o al **100 %**, a doble cara por el **{edge}**, en una hoja
  normal de tamaño {paper}. Usa la misma bandeja y los mismos ajustes que para las cartas.
  Después, dale la vuelta a la hoja.
calibrate_back: |-
  **Mira la hoja al trasluz,** derecha y con esta cara hacia ti. El punto debe verse dentro del círculo; si no, la hoja se volteó por el otro borde.
  **Lee X e Y** donde las dos líneas largas del anverso cruzan las escalas. Cada división es medio milímetro. Si las dos lecturas de un par difieren, la hoja entró torcida: toma su media.
  **Desplaza los reversos esa distancia,** X hacia la derecha e Y hacia abajo. Algunas impresoras tienen un ajuste para ello. Con los archivos fuente del juego y el programa pnp, para X = 1,5 e Y = -1:
  **pnp pdf --back-offset 1.5,-1**

start: Empieza aquí
start_intro: >-
  Solo necesitas algunos de estos archivos. Abre la carpeta de tu papel y, dentro, la de tu tinta.
  Luego elige cómo hacer las cartas y abre esa guía: en ella se indican los archivos que imprimir.
start_languages: "Los demás idiomas tienen sus propias carpetas: **{folders}**."
start_paper: "**{a4}** es para papel A4, y **{letter}** para tamaño carta."
start_ink: >-
  **{colour}** tiene todas las ilustraciones en color. **{low}** tiene dibujos de línea sobre blanco,
  y también sirve para impresoras en blanco y negro.
start_folder_heading: Elegir una carpeta
start_guide_heading: Elegir una guía
start_names: Estos son los nombres en **{folder}**. Las demás carpetas tienen los mismos archivos.
start_long: Tu impresora imprime a doble cara, o volteas el montón a mano. Es la opción habitual.
start_short: Lo mismo, para impresoras que voltean las hojas por el borde corto.
start_fold: Los reversos siempre coinciden. Imprime a una cara, dobla y pega, con el doble de papel.
start_fronts: Sin reversos, para fundas opacas. Es lo que menos tinta gasta.
start_calibrate: >-
  Antes de imprimir a doble cara, **{file}** muestra cuánto se desvía tu impresora. Menos de
  {bleed} mm no importa. La guía explica qué hacer si es más.
