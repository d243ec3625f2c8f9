// Joins the parts of the page. News goes from the connection through the playback to the turn panel,
// and choices go back the other way.

/** @import { Choice, News } from "./messages.js" */
import { Connection } from "./connection.js";
import { $, closest, write } from "./dom.js";
import { preload } from "./pieces.js";
import { Playback } from "./playback.js";
import { offerRulebook } from "./rulebook.js";
import { Story } from "./story.js";
import { Turn } from "./turn.js";
import { View } from "./view.js";

const view = new View();
const story = new Story();
const connection = new Connection(hear);
const turn = new Turn(view, { choose, takeScreen: (seat) => connection.takeScreen(seat), join: () => playback.join() });
const playback = new Playback(story, {
  begin,
  watch: (frame) => turn.watch(frame),
  rest: (news, frame, hasSequel) => turn.rest(news, frame, hasSequel),
});

/** @param {News} news */
function hear(news) {
  const isAnswer = turn.state === "sent";
  if (isAnswer) story.markRead();
  preload(news.steps.flatMap(({ frame }) => (frame?.scene ? [...frame.scene.things, ...frame.scene.hand] : [])));
  playback.add(news, isAnswer);
}

/** @param {News} news */
function begin({ title, seats, rulebook, host }) {
  view.reset(seats);
  write($("h1"), title);
  $("#rules").hidden = !rulebook;
  $("#again").hidden = !host;
}

/**
 * @param {Choice} choice
 * @param {News | undefined} news what the choice answers
 */
async function choose(choice, news = playback.shown) {
  if (turn.state === "sent") return;
  turn.awaitAnswer();
  story.fold();
  playback.endPause();
  const isTaken = await connection.send(choice, news?.moment);
  if (!isTaken && playback.newest === news) playback.play(); // the question stands
}

// The next question comes so soon that a double click, or a key held down, would answer it too.
function ignoreRepeats() {
  /** @param {MouseEvent} event */
  function onclick(event) {
    const isChoice = closest(event, "#options, #stage, #hand, #undo") && !closest(event, ".chosen:not(.card), .turner");
    if (event.detail > 1 && isChoice) event.stopPropagation();
  }
  addEventListener("click", onclick, { capture: true });
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
}

$("#undo").onclick = () => choose("undo");
$("#again").onclick = () => (turn.state === "over" ? choose("again") : $("dialog#sure").showModal());
$("#sure .primary").onclick = () => choose("again", playback.newest);
offerRulebook();
ignoreRepeats();
