// Listens for saves, asks for the game again, and hands each answer to the part that shows it.

import { showBalance } from "./balance.js";
import { $, make, post, write } from "./dom.js";
import { Gallery } from "./gallery.js";
import { offerPdfs } from "./download.js";
import { Problems } from "./problems.js";

const view = $("#view").elements;
const gallery = new Gallery(() => proof());
const problems = new Problems(gallery);
const renewPdfs = offerPdfs(() => ({ game, ink: view.ink.value }));
let game = new URLSearchParams(location.search).get("game");
let news, source, request;

function listen() {
  source?.close();
  if (document.hidden) return; // a browser has few connections to share among its tabs
  source = new EventSource("news");
  source.onmessage = (event) => hear(JSON.parse(event.data));
  source.onerror = () => {
    news &&= { ...news, revision: null };
    problems.setState("offline");
  };
}

function hear(latest) {
  const earlier = news;
  news = latest;
  if (!earlier && !news.games.includes(game)) game = news.games[0] ?? game;
  if (news.revision !== earlier?.revision) {
    listGames();
    proof();
    renewPdfs();
  }
  showBalance(news.balance[game]);
}

function listGames() {
  const ids = [...new Set([...news.games, game])];
  $("#game").replaceChildren(...ids.map((id) => make("option", { value: id }, id)));
  Object.assign($("#game"), { value: game, hidden: ids.length < 2 });
}

async function proof() {
  request?.abort();
  const { signal } = (request = new AbortController());
  gallery.begin();
  problems.begin();
  try {
    // What is in view has the processor to itself until it is painted. Then come the rest.
    for (const only_in_view of [true, false]) {
      const asked = { game, ink: view.ink.value, in_view: gallery.inView(), only_in_view };
      for await (const message of lines(await post("proofs", asked, signal))) {
        signal.throwIfAborted();
        take(message);
      }
      if (only_in_view) await gallery.painted();
    }
  } catch (error) {
    if (signal.aborted) return;
    console.error(error);
    problems.setState(news.revision ? "failed" : "offline");
  }
}

function take(message) {
  if (message.catalogue) {
    write($("#title"), message.catalogue.title);
    document.title = `${message.catalogue.title} · pnp`;
    gallery.lay(message.catalogue);
  }
  if (message.slot) gallery.show(message);
  if (message.topic) problems.report(message);
  if (message.done) problems.finish();
}

async function* lines(response) {
  if (!response.ok) throw new Error(response.statusText);
  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  for (let rest = "", chunk; !(chunk = await reader.read()).done; ) {
    const whole = (rest + chunk.value).split("\n");
    rest = whole.pop();
    for (const line of whole) yield JSON.parse(line);
  }
}

function applyView() {
  const { search, sides, cut, safe, vision, zoom, percent } = view;
  document.body.classList.toggle("show-cut", cut.checked);
  document.body.classList.toggle("show-safe", safe.checked);
  document.body.dataset.vision = vision.value;
  document.body.style.setProperty("--zoom", zoom.value / 100);
  percent.value = `${zoom.value}%`;
  gallery.filter(search.value, sides.value);
}

$("#view").onsubmit = (event) => event.preventDefault();
$("#view").oninput = (event) => (event.target.name === "ink" ? proof() : applyView());
$("#game").onchange = (event) => {
  game = event.target.value;
  history.replaceState(null, "", `?${new URLSearchParams({ game })}`);
  write($("#title"), game);
  gallery.clear();
  problems.clear();
  listGames();
  showBalance(news.balance[game]);
  scrollTo(0, 0);
  proof();
};
$("#status").onclick = () => {
  view.search.value = "";
  applyView();
  problems.visitNext();
};
for (const dialog of document.querySelectorAll("dialog")) dialog.closedBy = "any";
document.addEventListener("visibilitychange", listen);
applyView();
listen();
