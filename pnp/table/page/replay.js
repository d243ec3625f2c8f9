// Steps through a recorded game, all of which is in the page.

/** @import { Replay } from "./messages.js" */
import { $, make, write } from "./dom.js";
import { art } from "./pieces.js";
import { entry } from "./story.js";
import { View } from "./view.js";

const { steps, over, pictures } = readGame();
const [back, play, next, slider] = [$("button#back"), $("button#play"), $("button#next"), $("input#step")];
const view = new View();
const entries = steps.map(({ lines, frame }) => entry(lines, frame.seats));
let at = 0;
let timer = 0;

for (const [key, svg] of Object.entries(pictures)) {
  pictures[key] = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
}
art.address = (key) => pictures[key];

/**
 * The file has each thing, mark, card and pile once, and its scenes give their indexes.
 * @returns {Replay}
 */
function readGame() {
  const { parts, ...game } = JSON.parse($("#game").textContent);
  for (const { frame } of game.steps) {
    for (const name of frame.scene ? ["things", "marks", "hand", "piles"] : []) {
      frame.scene[name] = frame.scene[name].map((/** @type {number} */ index) => parts[index]);
    }
  }
  return game;
}

/** @param {number} wanted */
function show(wanted) {
  entries[at].ariaCurrent = null;
  at = Math.max(0, Math.min(steps.length - 1, wanted));
  slider.valueAsNumber = at;
  entries[at].ariaCurrent = "step";
  entries[at].scrollIntoView({ block: "nearest" });
  view.show(steps[at].frame);
  write($("#count"), `Step ${at + 1} of ${steps.length}, turn ${steps[at].frame.turn}`);
  back.disabled = at === 0;
  next.disabled = at === steps.length - 1;
  if (next.disabled && timer) togglePlay();
}

function togglePlay() {
  if (!timer && next.disabled) show(0);
  clearInterval(timer);
  timer = timer ? 0 : setInterval(() => show(at + 1), 1500);
  write(play, timer ? "Pause" : "Play");
}

for (const { frame } of steps) if (frame.scene) view.stage.include(frame.scene.bounds);
for (const [index, each] of entries.entries()) each.onclick = () => show(index);
entries.at(-1)?.append(make("strong", {}, over));
$("#log").append(...entries);
slider.max = `${steps.length - 1}`;
slider.oninput = () => show(slider.valueAsNumber);
back.onclick = () => show(at - 1);
next.onclick = () => show(at + 1);
play.onclick = togglePlay;
document.onkeydown = (event) => {
  const wanted = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: steps.length }[event.key];
  if (wanted === undefined) return;
  event.preventDefault();
  show(wanted);
};
show(0);
