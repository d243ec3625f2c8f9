// A frame on the page: the seats, the table and the viewer's hand. The replay shows the same.

import { $, arrange, magnifyOnClick, make, write } from "./dom.js";
import { enlarge, offerPeeks, pieceElement } from "./pieces.js";
import { Stage } from "./stage.js";

const PLAYED_BY = { human: "", guest: "", heuristic: "bot" };

export class View {
  stage = new Stage();
  hand = make("div", { id: "hand", role: "group", ariaLabel: "Your hand", hidden: true });
  yours = []; // seats
  onclick = () => false; // is given the elements under a click, and says whether it used it
  #seats = make("ul", { id: "seats", ariaLabel: "Players" });
  #text = make("pre", { id: "text", hidden: true });
  #held = "[]";

  constructor() {
    const felt = $("#felt");
    const table = make("div", { id: "table" }, this.stage.element, this.stage.zoom.controls);
    felt.append(this.#seats, table, this.#text, this.hand);
    offerPeeks(felt);
    const glass = make("div", { className: "glass" });
    magnifyOnClick(glass);
    const head = make("form", { method: "dialog" }, make("h2"), make("button", {}, "Close"));
    document.body.append(make("dialog", { id: "loupe", ariaLabel: "A closer look" }, head, glass));
    for (const dialog of document.querySelectorAll("dialog")) dialog.closedBy = "any";
    this.stage.element.onclick = this.hand.onclick = (event) => {
      const under = event.detail ? document.elementsFromPoint(event.clientX, event.clientY) : [event.target];
      if (this.onclick(under, event.pointerType === "touch")) return;
      // The main board is for zooming: a near miss on it should open nothing.
      const { piece, offsetWidth } = under.find((element) => element.piece) ?? {};
      const isMain = piece?.kind === "board" && offsetWidth > 0.4 * $("#world").offsetWidth;
      if (piece?.name && !isMain) enlarge(piece);
    };
  }

  show(frame) {
    const wentBack = frame.turn < this.frame?.turn; // as a new game does, with no points lost
    for (const score of wentBack ? this.#seats.querySelectorAll(".score") : []) score.replaceChildren();
    this.frame = frame;
    arrange(this.#seats, frame.seats.map((_, index) => this.#seat(index)));
    $("#table").hidden = !(this.#text.hidden = Boolean(frame.things));
    if (frame.things) this.stage.show(frame);
    else write(this.#text, frame.text);
    const hand = frame.hand ?? [];
    if (JSON.stringify(hand) !== this.#held) {
      this.#held = JSON.stringify(hand);
      this.hand.replaceChildren(...hand.map((piece) => pieceElement(piece, "button")));
      this.hand.style.setProperty("--cards", Math.max(2, hand.length));
      this.hand.hidden = false; // and stays, or the table would jump whenever it emptied
    }
  }

  #seat(index) {
    const { name, colour, piece, status, score, played_by } = this.frame.seats[index];
    const row = this.#seats.children[index] ?? newSeat();
    const badge = $(".badge", row);
    if (badge.firstChild?.piece.picture !== piece?.picture) {
      badge.replaceChildren(...(piece ? [pieceElement(piece)] : []));
    }
    row.style.setProperty("--seat", colour);
    row.ariaCurrent = index === this.frame.player ? "true" : null;
    row.classList.toggle("winner", this.frame.winners.includes(index));
    const yours = this.yours.length > 1 ? "here" : "you";
    write($(".name", row), name);
    write($(".who", row), this.yours.includes(index) ? yours : (PLAYED_BY[played_by] ?? `${played_by} bot`));
    write($(".status", row), status.replace(/(?<=\d) /g, "\u00a0"));
    row.title = status;
    row.classList.toggle("own", index === (this.yours.length === 1 ? this.yours[0] : (this.frame.player ?? 0)));
    flag($(".score", row), score);
    return row;
  }
}

// A change of score is shown beside it for a while, since the cause may have gone by quickly.
function flag(element, score) {
  const change = element.textContent && Number((score - element.textContent).toFixed(2));
  write(element, score);
  if (!change) return;
  const note = $(".change", element.parentElement);
  write(note, change > 0 ? `+${change}` : `−${-change}`);
  note.animate({ opacity: [1, 1, 1, 1, 0] }, 5000);
}

function newSeat() {
  const part = (className, more) => make("span", { className, ...more });
  const title = make("p", {}, part("name"), part("who"));
  const [badge, change] = ["badge", "change"].map((name) => part(name, { ariaHidden: "true" }));
  return make("li", { tabIndex: -1 }, badge, title, part("status"), part("score", { title: "Score" }), change);
}

// One step of the story, edged in the colour of the player whom it names first.
export function entry(lines, seats) {
  // A line that goes on in lower case was broken only for the terminal.
  const text = lines.map((line) => line.replace(/(?<=\S)\n(?=\p{Ll})/gu, " ")).join("\n");
  const place = ({ name }) => (text.indexOf(name) + 1 || Infinity);
  const [first] = seats.filter((seat) => text.includes(seat.name)).sort((a, b) => place(a) - place(b));
  const item = make("li", {}, ...text.split("\n").map((line) => line.trim() && make("p", {}, line)));
  if (first) item.style.setProperty("--seat", first.colour);
  return item;
}
