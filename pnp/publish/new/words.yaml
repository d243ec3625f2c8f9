# What designers call things, in English, German, French, Spanish, Portuguese, Italian, Dutch, the
# Nordic languages, Polish, Czech, Hungarian, Turkish, Greek, Russian, Japanese, Chinese and Korean.
# Capitals and accents do not count, a hyphen joins two words, and * is any letters. The likeliest
# come first.

filler: >
  card cards main v the of per my our karte karten carte cartes carta cartas kaart kaarten kort karta karty
  kart карта карты карт de du des del di da do la le el der die das van

# The parts of a card

name: >
  name title *name nom nombre nome *naam namn navn nimi titre *titel título titolo tytuł nazwa název
  jméno név ad adı isim όνομα название имя назва 名前 *名称 *名稱 名字 *名 タイトル 이름 *명 bezeichnung
  intitulé card karte carte carta kaart kort karta карта カード 卡牌 word term wort begriff mot palabra
  palavra parola woord słowo hasło слово
subtitle: subtitle subname epithet tagline untertitel beiname sous-titre subtítulo sottotitolo podtytuł
cost: >
  cost costs price mana energy coût *kosten coste costo custo prix preis precio preço prezzo prijs
  kostnad pris hinta koszt cena ár költség maliyet bedel κόστος цена стоимость 费用 費用 花费 コスト 비용
type: >
  type types type-line category kind *typ tipo *catégorie categoría *kategorie kategori kategoria
  kartenart soort tyyppi rodzaj típus tür τύπος тип категория 类型 類型 类别 種類 種別 タイプ カテゴリ 종류 유형
  topic theme thema tema
suit: >
  suit faction colour color element class tribe school clan house guild couleur famille classe farbe
  fraktion klasse palo facción clase elemento naipe cor facção seme colore fazione kleur färg kolor
  frakcja barva масть цвет фракция 属性 色 颜色 阵营 勢力 속성
kind: >
  subtype subtypes supertype rarity traits tags keywords seltenheit untertyp rareté rareza raridade rarità
  rzadkość редкость レアリティ 稀有度
flavour: >
  flavour flavor flavour-text flavor-text quote lore fluff bio ambiance citation stimmungstext zitat
  ambientación cita sabor ambientazione sfeertekst cytat цитата フレーバー* 背景*
text: >
  text rules rule rules-text effect effects effect-text ability abilities ability-text description desc
  body action power what-it-does question prompt clue front front-text q kartentext regeltext effekt
  wirkung fähigkeit beschreibung frage vorderseite texte effet capacité pouvoir recto texto efecto
  habilidad descripción pregunta efeito habilidade descrição pergunta testo effetto abilità descrizione
  domanda tekst omschrijving beschrijving vraag beskrivning fråga spørgsmål efekt opis działanie
  zdolność pytanie popis otázka hatás szöveg leírás kérdés metin etki açıklama soru κείμενο текст эффект
  описание свойство способность вопрос *效果 描述 文本 技能 问题 問題 *効果 テキスト 能力 説明 효과 설명 질문
ordered: priority step round phase stage turn choice option clue # their numbers matter
general: special do what happens does it details meaning full printed on in game wording play played powers sonderregel spezial spécial especial speciale
plain: > # a paragraph under one of these needs no label
  text rules description desc line word taboo taboo-word forbidden forbidden-word banned tabu tabuwort
  verboten tabou interdit mot-interdit prohibida palabra-prohibida vietata texte texto testo tekst
picture: >
  picture art image artwork img illustration pic photo icon portrait arte bild grafik imagen imagem immagine
  ilustración ilustração illustrazione afbeelding obraz obrazek grafika ilustracja картинка изображение
  арт 画像 イラスト 图片 file filename path datei fichier archivo front front-image face
front: front recto vorderseite anverso frente fronte 表
back: back back-text back-image backside reverse verso dos rückseite reverso dorso retro achterkant rewers 裏 背面
answer: >
  answer answers solution definition correct correct-answer right-answer explanation true true-false true-or-false t-f wahr vrai vrai-faux verdadero translation *antwort lösung richtig
  richtige erklärung réponse bonne-réponse explication respuesta correcta solución explicación resposta
  correta risposta corretta soluzione *antwoord svar vastaus odpowiedź poprawna odpověď válasz cevap
  ответ правильный 答案 答え 正解 解答 정답
hint: hint hints clue tipp hinweis indice pista
after-answer: fun-fact fact did-you-know more-info anecdote # on the back, if an answer is
choice: > # one of several answers to choose from
  option choice alternative auswahl choix proposition opción opção alternativa opzione optie opcja
  вариант 選択肢 选项
wrong: >
  wrong incorrect false decoy distractor falsch falsche fausse mauvaise incorrecta falsa errada sbagliata
  fout błędna неверный
credit: >
  id no nr num number code ref index set artist illustrator art-by art-credit credit credits nummer numéro
  número n lp kod código codice künstler illustrateur ilustrador номер 番号 编号
group: > # a heading over several columns, which a card need not repeat
  front vorderseite recto stats statistics attributes values info details identity general basics basic core data gameplay content
  face printed werte allgemein caractéristiques atributos estadísticas statistiche statystyki
figure: > # one that players read, even if a formula gives it
  vp points pts victory hp health life hull attack atk damage dmg defence defense def armour armor shield
  strength speed move range level lvl tier rank gold coins credits income reward xp players multiplier
  initiative sp siegpunkte punkte leben angriff stärke stufe pv vie attaque défense force niveau puntos
  vida ataque defensa fuerza nivel pontos punti attacco difesa forza punten punkty pz atak siła очки атака
  сила здоровье 攻撃* 体力 *点
money: gold coins credits

rank: rank number num value rang zahl wert valeur valor valore numéro número

# How many

copies: >
  copies copy qty quantity count cnt ct instances occurrences duplicates how-many amount freq frequency in-deck deck-count dupes multiples
  *anzahl anz menge stück stk stückzahl exemplare kopien quantité qté exemplaires ex cantidad cant copias
  ejemplares unidades uds quantidade qtd qtde qtà quantità copie aantal exemplaren antal kpl määrä
  ile ilość liczba sztuk szt kopie počet ks darab db adet miktar ποσότητα количество кол-во копий копии шт
  тираж кількість *枚数 枚 *数量 张数 張數 수량 매수 장수
pile: pieces counters tiles stock supply pool pile pile-size total player vorrat réserve # a count, or perhaps a figure
any-number: count amount frequency freq anzahl menge cantidad aantal antal liczba # of dice, say
number: number num no nb nbr nbre nr n nombre número x cards karten cartes cartas deck print # or which
deck: >
  deck decks cards copies print printed pile box stapel karten paquet pioche cartes mazo baraja cartas
  baralho mazzo carte kaarten talii talia kart колоде карт
by: times run each in im en no nel w в to for each total a à au dans
total: >
  *total totals totale totaal totalt totaux sum summe *summe gesamt* insgesamt somme suma soma somma summa
  razem łącznie celkem összesen toplam итого всего сумма 合計 小計 合计 总计 總計 计 計 합계 average
  averages avg mean median schnitt durchschnitt moyenne media promedio średnia среднее 平均 count deck-size

# The designer's own

remark: >
  note notes comment comments remark remarks thoughts feedback todo to-do da-fare à-faire por-hacer pendiente pendientes zu-tun memo *notiz *notizen *anmerkung*
  *bemerkung* *kommentar* commentaire* remarque* nota notas comentario* observaciones observações obs
  comentário* appunti commenti notitie* opmerking* anteckning* uwagi notatki komentarz* poznámk*
  megjegyzés notlar заметк* примечани* комментари* *メモ 備考 备注 備註 비고 메모
working: >
  design est estimated playtest* tested testing balance balancing dev designer internal intern interne interno helper
  calc len chars ratio avg budget efficiency delta diff deviation variance win-rate times-played version
  ver rev revision updated edited modified changelog old last-changed who-wrote written-by last-change last-print timestamp
  email checked verified reviewed proofread approved fact-check sanity suggested-by submitted-by
  added-by written-by assigned assignee url font layout template hilfs* getestet geprüft erledigt fertig
  geändert testé vérifié relu équilibrage ancien modifié probado probada revisado revisada equilibrio
  testado testata testato bilanciamento getest przetestowan* balans баланс проверено テスト* 调整 調整 平衡* 设计* 設計*
  qty do-not-print not-printed dont-print word-count char-count text-length name-length sort-key sort-order
  midjourney ai-prompt
also-figure: balance efficiency budget # unless it is typed, before other figures
status: >
  status statut état estado stato stan stav állapot durum статус 状態 状态 ステータス 상태 progress
aside: > # as a whole heading, and beside the card's own columns
  done finished hotovo gotowe klar klaar fatto hecho fait kész готово 済 created changed change changes private source sources author owner who by priority prio idea ideas inspiration reference rating votes fun check
  date link stage state review issues plays wins played picked sort order quelle autor wer datum auteur
  fuente fonte fecha autore bron źródło источник автор 出典
derived: > # if a formula gives it
  total sum value score rating power worth index length check curve expected target ev net raw
  fair est estimated suggested share percent probability odds chance wert summe gesamt* valeur valor valore
progress: > # in a cell
  keep maybe on-hold done final finished ready wip draft todo to-do tbd testing tested untested in-progress in-review review
  needs-work needs-art needs-test needs-testing not-started approved locked ok idea sketch placeholder
  pending rework revise commissioned missing fertig entwurf offen in-arbeit testen getestet idee validé
  validée brouillon à-tester à-faire à-revoir en-cours fini listo lista borrador pendiente hecho pronto
  rascunho bozza fatto klaar gotowe gotowa szkic готово черновик 完成 確定 調整中
opinion: > # in a cell
  too op nerf* buff* overpowered underpowered broken boring swingy weak maybe perhaps probably todo tbd fix
  wording reword rename playtest* feels seems confusing unclear love loved hated fun needs tweak* rework
  placeholder i we vielleicht evtl zu-stark zu-schwach zu-teuer prüfen testen trop revoir tester demasiado
  revisar quizá* troppo forse zbyt za-mocna слишком
cut: >
  cut removed scrapped dropped deleted retired rejected obsolete deprecated archived shelved killed
  cancelled binned benched unused inactive gestrichen gestrichene raus entfernt verworfen verworfene
  aussortiert supprimé* retiré* abandonné* coupé* eliminad* descartad* retirad* cortad* removid*
  eliminat* scartat* rimoss* geschrapt verwijderd vervallen struken usunięt* wycięt* odrzucon* vyřazen*
  удален* удалён* вырезан* убран* 没 ボツ 削除 廃止 删除 废弃 삭제
after-cut: from after in below for v do dont not
shelved: > # a tab or a section of cards that are not in the game
  ideas possible wishlist future brainstorm* backlog parking-lot parked maybe maybes someday archive backup scrap scraps scratch*
  sandbox cuts graveyard-of not-used not-in not-for do-not dont template ideen archiv idées archives ideias
  idee archivio archivo ideeën pomysły archiwum идеи архив *ボツ* アイデア*
keep: >
  ✔ ✓ ✅ keep include included print active use used enabled in-deck in-game in-set in drucken aktiv dabei
  im-spiel imprimer inclure actif garder imprimir incluir activa activo stampa includi printen drukuj
  печать 採用
drop: cut skip exclude excluded omit remove removed hide ignore
"yes": true yes y x ja j oui sí sim sì tak ano igen evet да はい 是 ✓ ✔ ✅ ☑ ○ ●
"no": false no n nein non não nee nej nie ne nem hayır нет いいえ 否 - – — ✗ ✘ ❌ ☐

# Tabs and tables

no-cards: >
  read-me readme change-log changelog changes history summary notes todo to-do stats statistics balance
  balancing analysis totals tally tallies counts calc* math* pivot lookup* dropdown* validation config
  settings constants parameters params weights rates legend key glossary keywords keyword icons symbols
  instructions how-to rules rulebook setup about info index contents overview dashboard playtest* feedback
  log sessions results scores meta metadata credits authors tags lists reference ref helper* curve
  distribution probabilit* odds tuning faq kickstarter crowdfunding pledge* pricing marketing publishers pitch sell-sheet how-to-play
  checklist buy shopping sim sims simulation* session turn-order phases aid cheat-sheet roadmap plan
  expenses research inspiration links components bom budget quotes manufacturing costing schedule
  tasks contacts art-tracker tracker misc *notizen übersicht *statistik* auswertung regeln anleitung
  legende glossar listen material änderungen *protokoll testrunden testspiele lisez-moi résumé synthèse récap*
  règles légende lexique glossaire listes matériel équilibrage historique tests calculs notas resumen
  resumo reglas regras leyenda léeme listas glosario componentes pruebas cambios estadísticas riepilogo
  regole legenda appunti overzicht spelregels notities notatki podsumowanie zasady заметки правила итоги
  сводка メモ ルール 集計 说明 规则 统计
no-card: section chapter roll die dice d würfel wurf keyword icon symbol component task player tester strategy parameter setting constant variable metric stat step komponente composant componente
sheet: sheet tab list table page data game design deck and copy v new final draft master all export print
old: old older prev previous backup bak copy original orig legacy alt alte kopie ancien* copie viej* antigu* copia vecchi* oud stare старые 旧
new: new current latest final live neu aktuell nouveau actuel nuev* actual nuov* nieuw nowe
list: > # the heading of a column in which each cell is a whole card
  prompts responses questions answers truth truths dare dares words setups punchlines nouns adjectives
  fragen antworten begriffe wörter wahrheit pflicht réponses mots vérité* preguntas respuestas palabras
  verdad* reto retos perguntas respostas domande risposte parole vragen antwoorden pytania odpowiedzi
  вопросы ответы слова
start: from city station stadt ville ciudad von départ origen origem partenza city-a
end: to city station stadt ville ciudad nach arrivée destino arrivo city-b

pile-name: deck decks pile stapel *stapel paquet pioche mazo baralho mazzo talia колода デッキ 山札 牌堆
stage: age era epoch act chapter level tier stage season zeitalter epoche akt stufe âge époque niveau nivel
mixed-in: > # cards that are shuffled in with others
  starter starters starting start basic basics base core expansion promo promos market supply common
  start* basis* erweiterung markt départ extension marché inicial* expansión mercado iniziali espansione
era: age era epoch zeitalter epoche âge époque edad # each has a pile of its own
ditto: '" ″ ” “ 〃 -"- ^ ditto same same-as-above as-above see-above idem dito s.o. 同上'
example: example sample e.g. eg beispiel exemple ejemplo esempio

# From here on, each colour and the words that call it to mind

red: red fire hearts diamonds attack rot rote feuer herz rouge* feu cœur rojo* roja* fuego vermelh* fogo ross* fuoco rood rode röd czerwon* ogień красн* огонь 赤 红* 火 ♥ ♦
blue: blue water ice frost blau* wasser bleu* eau azul* agua blu acqua blå niebiesk* woda син* вода 青 蓝* 水
green: green nature forest leaf grass clubs grün* wald vert verte* verde* groen* grön zielon* зелен* зелён* 緑 绿* 木 ♣
purple: purple violet lila violett* morad* púrpura rox* viola paars fioletow* фиолетов* 紫
orange: orange naranja laranja arancione oranje pomarańczow* оранжев*
teal: teal cyan air wind luft aire türkis 風
pink: pink rosa rose roze różow* розов*
yellow: yellow light gold gelb* jaune* amarill* amarel* giall* geel gul żółt* желт* жёлт* 黄* 光
brown: brown earth braun* erde marron terre tierra terra marrone bruin brązow* 土
black: black dark shadow spades schwarz* noir* negr* pret* nero nera nere zwart* svart czarn* черн* чёрн* 黒 黑* 闇 ♠
white: white grey gray weiß* weiss* grau blanc* gris branc* bianc* wit witte vit biał* бел* 白*
