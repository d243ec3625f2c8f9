// Listens for saves, asks for the game again, and hands each answer to the part that shows it.

/** @import { News, Proof } from "./messages.js" */
import { showBalance } from "./balance.js";
import { CloseUp } from "./closeup.js";
import { $, make, post, refill, style, write } from "./dom.js";
import { Download } from "./download.js";
import { Gallery } from "./gallery.js";
import { NewsLine } from "./news.js";
import { Problems } from "./problems.js";

const controls = $("form#view");
const games = $("select#game");
const expansions = $("select#expansion");
const languages = $("select#language");
const gallery = new Gallery(askForProofs);
const problems = new Problems(gallery);
const download = new Download(edition);
/** @type {News | undefined} undefined while not connected */
let news;
let request = new AbortController();

/** What is on show. Until the server has named the languages, it picks one. */
function edition() {
  return { game: games.value, expansion: expansions.value, language: languages.value || null, ink: controls.ink.value };
}

/**
 * Fill a menu, which is hidden if it leaves no choice.
 * @param {HTMLSelectElement} menu
 * @param {string[][]} entries each a value, and any other text for it
 * @param {string} chosen
 */
function offer(menu, entries, chosen) {
  refill(
    menu,
    entries.map(([value, text = value]) => make("option", { value }, text)),
  );
  menu.value = chosen;
  menu.hidden = entries.length < 2;
}

/** @param {News} latest */
function hear(latest) {
  const isSaved = latest.revision !== news?.revision;
  news = latest;
  if (isSaved) {
    listGames(latest.games);
    askForProofs();
    download.renew();
  }
  showPlay();
}

function showPlay() {
  const balance = news?.balance[games.value];
  showBalance(balance);
  problems.reportPlay(balance);
}

/**
 * The game on show stays in the list even if its folder has gone.
 * @param {string[]} ids
 */
function listGames(ids) {
  const linked = new URLSearchParams(location.search).get("game") ?? "";
  const game = games.value || (ids.includes(linked) ? linked : (ids[0] ?? linked));
  offer(
    games,
    Array.from(new Set([...ids, game]), (id) => [id]),
    game,
  );
}

async function askForProofs() {
  request.abort();
  request = new AbortController();
  const { signal } = request;
  gallery.begin();
  problems.begin();
  try {
    // What is in view has the processor to itself until it is painted. Then come the rest.
    for (const only_in_view of [true, false]) {
      const asked = { ...edition(), in_view: gallery.inView(), only_in_view };
      for await (const line of lines(await post("proofs", asked, signal))) {
        signal.throwIfAborted();
        show(JSON.parse(line));
      }
      if (only_in_view) await gallery.painted();
    }
  } catch (error) {
    if (signal.aborted) return;
    console.error(error);
    problems.setState(news ? "failed" : "offline");
  }
}

/** @param {Proof} proof */
function show(proof) {
  if ("catalogue" in proof) {
    const { catalogue } = proof;
    write($("#title"), catalogue.title);
    document.title = `${catalogue.title} · pnp`;
    offer(expansions, [["", "Base game"], ...catalogue.expansions], catalogue.expansion);
    offer(
      languages,
      catalogue.languages.map((tag) => [tag]),
      catalogue.language,
    );
    gallery.lay(catalogue);
  }
  if ("slot" in proof) gallery.show(proof);
  if ("topic" in proof) problems.report(proof);
  if ("done" in proof) problems.finish();
}

/**
 * Each line of a response, as it arrives.
 * @param {Response} response
 */
async function* lines(response) {
  if (!response.ok || !response.body) throw new Error(response.statusText);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop() ?? "";
    yield* whole;
  }
}

function applyControls() {
  const { search, sides, cut, safe, vision, zoom, percent } = controls;
  document.body.classList.toggle("show-cut", cut.checked);
  document.body.classList.toggle("show-safe", safe.checked);
  document.body.dataset.vision = vision.value;
  style(document.body, { zoom: zoom.value / 100 });
  percent.value = `${zoom.value}%`;
  gallery.filter({ search: search.value, sides: sides.value });
}

function changeGame() {
  history.replaceState(null, "", `?${new URLSearchParams({ game: games.value })}`);
  write($("#title"), games.value);
  gallery.clear();
  problems.clear();
  if (news) listGames(news.games);
  showPlay();
  scrollTo(0, 0);
  askForProofs();
}

new CloseUp(gallery);
controls.onsubmit = (event) => event.preventDefault();
controls.oninput = ({ target }) => ([...controls.ink].includes(target) ? askForProofs() : applyControls());
games.onchange = expansions.onchange = changeGame;
languages.onchange = askForProofs;
$("#status").onclick = () => {
  controls.search.value = "";
  controls.sides.value = "both";
  applyControls();
  problems.visitNext();
};
applyControls();
new NewsLine(hear, () => {
  news = undefined;
  problems.setState("offline");
});
