// Hears what has happened, shows it at a pace that a person can follow, and sends back clicks.

import { $, magnifyOnClick, make, post, write } from "./dom.js";
import { art } from "./pieces.js";
import { Question } from "./question.js";
import { View, entry } from "./view.js";

const view = new View();
const question = new Question(view, click);
const [log, pace, story] = [$("#log"), $("#pace"), $("#story")];
const inbox = [];
let source, latest, timer;
let told; // the frame of the last step. Only one that stays on screen is drawn
let seat = ""; // who has a shared screen
let readBy = 0; // when the step on show will have been read
let room = Infinity; // the story's height while a question is asked
let hurried = false;
let byKeyboard = false;

function listen() {
  source?.close();
  source = new EventSource(`news?seat=${seat}`);
  source.onmessage = ({ data }) => hear(JSON.parse(data));
  source.onerror = () => {
    const refused = source.readyState === EventSource.CLOSED;
    warn(refused ? "This link does not lead to a game. Ask the host for yours." : "Not connected. Trying again…");
    if (refused) setTimeout(listen, 3000);
  };
}

function warn(text) {
  write($("#warning"), text);
}

function hear(message) {
  if ($("#turn").dataset.state === "sent") {
    document.body.classList.add("begun");
    for (const item of log.querySelectorAll(".news")) item.classList.remove("news");
  }
  warn(message.unsaved ? "The game cannot be saved. The host’s terminal says why." : "");
  // A page that must begin again has no use for the rest, unless it is to be handed over.
  if (message.fresh && message.hand_to === undefined) [inbox.length, readBy] = [0, 0];
  const pieces = (message.steps ?? []).flatMap(({ frame }) => [...(frame?.things ?? []), ...(frame?.hand ?? [])]);
  setTimeout(() => pieces.forEach(preload), 150); // once the first step is on screen
  inbox.push(message);
  play();
}

const loaded = new Map();
function preload({ picture: key }) {
  if (key && !loaded.has(key)) loaded.set(key, make("img", { src: art.address(key) }));
}

function play() {
  clearTimeout(timer);
  for (let message; (message = inbox[0]); ) {
    const step = message.steps?.[0];
    const wait = hurried ? 0 : readBy - performance.now();
    // A question takes most of the story's room on a phone, so it waits for a long step too.
    if (wait > 0 && (step || (message.question && log.lastChild?.offsetHeight > room))) {
      timer = setTimeout(play, wait);
      return watch();
    }
    if (message.fresh) begin(message);
    if (step) tell(message.steps.shift(), message.steps);
    else latest = inbox.shift();
  }
  settle(latest);
}

function begin(message) {
  message.fresh = false;
  view.yours = message.seats;
  write($("h1"), message.title);
  $("#rules").hidden = !message.rulebook;
  $("#again").hidden = !message.host;
  log.replaceChildren();
}

function tell({ lines, frame }, later) {
  told = frame ?? told;
  if (!lines.length) return;
  const item = entry(lines, (frame ?? later.at(-1).frame).seats);
  item.classList.toggle("news", Boolean(frame));
  log.append(item);
  if (frame) readBy = performance.now() + pace.value * Math.min(4000, 600 + 13 * item.textContent.length);
}

// A long step is read from its top, and then rests at its outcome. The opening has none.
function showNewest() {
  const item = log.lastChild;
  const isRead = item !== log.firstChild && performance.now() >= readBy;
  const spare = log.clientHeight - item?.offsetHeight - 8;
  if (item) log.scrollTop = item.offsetTop - (isRead ? spare : Math.max(0, spare));
}

function headline(state, text, index) {
  $("#turn").dataset.state = state;
  $("#turn").style.setProperty("--seat", view.frame?.seats[index]?.colour ?? "");
  write($("#whose"), text);
  document.title = `${state === "asking" ? "Your turn · " : ""}${$("h1").textContent}`;
}

function offer(text, onclick) {
  $("#options").replaceChildren(make("button", { onclick }, text));
}

function draw(frame) {
  if (frame && frame !== view.frame) view.show(frame);
  requestAnimationFrame(showNewest);
}

function watch() {
  if (told === view.frame && $("#turn").dataset.state === "watching") return;
  draw(told);
  const { player, seats } = view.frame;
  question.withdraw();
  $("#undo").disabled = true;
  const isOther = player !== null && !view.yours.includes(player);
  headline("watching", isOther ? `${seats[player].name} is playing…` : "One moment…", player);
}

function settle({ question: asked, hand_to, over, undo, host }) {
  draw((told = asked?.frame ?? told));
  const { player, seats, winners } = view.frame ?? {};
  question.withdraw();
  $("#undo").disabled = !undo;
  if (over) {
    headline("over", over, winners?.[0]);
    if (host) offer("Play again", () => click("again"));
  } else if (asked) {
    headline("asking", `Your turn, ${seats[player].name}`, player);
    question.ask(asked);
    requestAnimationFrame(() => (room = log.clientHeight));
  } else if (hand_to !== undefined) {
    const { name } = seats[hand_to];
    seat = "";
    headline("handing", `Pass the screen to ${name}`, hand_to);
    offer(`I am ${name}: show my cards`, () => ((seat = hand_to), listen()));
  } else {
    return headline("waiting", `Waiting for ${seats[player].name}…`, player);
  }
  hurried = false;
  if (byKeyboard && !$("dialog[open]")) $("#options button")?.focus();
}

async function click(choice) {
  const turn = $("#turn");
  if (turn.dataset.state === "sent") return;
  const asked = latest;
  story.ariaExpanded = false;
  turn.dataset.state = "sent";
  // On a good line the answer comes first, and the page is painted once instead of twice.
  timer = setTimeout(() => question.withdraw(), 100);
  readBy = 0;
  const reply = await post("click", { moment: latest.moment, choice }).catch(() => null);
  if (!reply?.ok && latest === asked) play(); // nothing came of it, so the question stands
}

async function showRules() {
  const book = $("#book");
  book.showModal();
  const pages = await fetch("rulebook").then((reply) => reply.json()).catch(() => null);
  const page = (key, index) => make("img", { src: art.address(key), alt: `Rulebook, page ${index + 1}` });
  const failed = make("p", {}, "The rulebook cannot be shown. The host can learn why from pnp check.");
  if (!$("img", book)) $(".pages", book).replaceChildren(...(pages?.map(page) ?? [failed]));
}

$("#rules").onclick = showRules;
magnifyOnClick($("#book .pages"));
new ResizeObserver(showNewest).observe(log);
story.onclick = () => (story.ariaExpanded = story.ariaExpanded !== "true");
$("#skip").onclick = () => ((hurried = true), play());
$("#undo").onclick = () => click("undo");
$("#again").onclick = () => (latest?.over ? click("again") : $("#sure").showModal());
$("#sure .primary").onclick = () => ((latest = inbox.at(-1) ?? latest), click("again"));
pace.value = localStorage.pace ?? pace.value;
pace.onchange = () => ((localStorage.pace = pace.value), (readBy = 0), latest && play());
// The next question comes so soon that a double click, or a key held down, would answer it too.
const isChoice = (event) => event.target.closest("#options, #stage, #hand") && !event.target.closest(".place.chosen");
addEventListener("click", (event) => event.detail > 1 && isChoice(event) && event.stopPropagation(), true);
addEventListener("keydown", (event) => {
  byKeyboard = true;
  if (event.repeat && event.key === "Enter") event.preventDefault();
});
addEventListener("pointerdown", () => (byKeyboard = false));
// A phone that has slept may hold a connection that is dead without knowing it.
addEventListener("online", listen);
listen();
