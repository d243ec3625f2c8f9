// The row of players, each with a name, a status and a score.

/** @import { Frame } from "./messages.js" */
import { $, all, arrange, closest, make, style, write } from "./dom.js";
import { pieceElement, pieceOf } from "./pieces.js";

/** @type {Record<string, string>} */
const PLAYED_BY = { human: "", guest: "", heuristic: "bot" };

export class Seats {
  element = make("div", { id: "seats", role: "group", ariaLabel: "Players" });
  #turn = 0;

  /** @param {(seat: number) => void} onclick */
  constructor(onclick) {
    this.element.onclick = (event) => {
      const row = closest(event, "button");
      if (row) onclick([...this.element.children].indexOf(row));
    };
  }

  /** Forget the scores, so that the next ones are not shown as changes. */
  clear() {
    for (const part of all(".score, .change", this.element)) part.replaceChildren();
  }

  /**
   * @param {Frame} frame
   * @param {number[]} yours the seats that are played at this screen
   */
  show(frame, yours) {
    if (frame.turn < this.#turn) this.clear(); // a step back in a replay loses nobody any points
    this.#turn = frame.turn;
    const rows = all("button", this.element);
    arrange(
      this.element,
      frame.seats.map((_, index) => fill(rows[index] ?? newRow(), frame, index, yours)),
    );
  }
}

function newRow() {
  /** @type {(className: string, more?: Partial<HTMLSpanElement>) => HTMLElement} */
  const part = (className, more) => make("span", { className, ...more });
  const title = make("span", { className: "title" }, part("name"), part("who"));
  const [badge, change] = ["badge", "change"].map((name) => part(name, { ariaHidden: "true" }));
  return make(
    "button",
    { title: "Show what they have" },
    badge,
    title,
    part("status"),
    part("score", { title: "Score" }),
    change,
  );
}

/**
 * @param {HTMLElement} row
 * @param {Frame} frame
 * @param {number} index
 * @param {number[]} yours
 */
function fill(row, { seats, player, winners }, index, yours) {
  const { name, colour, piece, status, score, played_by } = seats[index];
  const badge = $(".badge", row);
  if (pieceOf(badge.firstElementChild)?.picture !== piece?.picture) {
    badge.replaceChildren(...(piece ? [pieceElement(piece)] : []));
  }
  style(row, { seat: colour });
  row.ariaCurrent = index === player ? "true" : null;
  row.classList.toggle("winner", winners.includes(index));
  row.classList.toggle("yours", yours.includes(index));
  row.classList.toggle("own", index === (yours.length === 1 ? yours[0] : (player ?? 0)));
  const you = yours.length > 1 ? "here" : "you";
  write($(".name", row), name);
  write($(".who", row), yours.includes(index) ? you : (PLAYED_BY[played_by] ?? `${played_by} bot`));
  write($(".status", row), status.replace(/(?<=\d) /g, "\u00a0"));
  showScore(row, score);
  return row;
}

/**
 * A change is shown beside the score for a while, since its cause may have gone by quickly.
 * @param {HTMLElement} row
 * @param {string} score
 */
function showScore(row, score) {
  const before = $(".score", row).textContent;
  const change = before && Number((Number(score) - Number(before)).toFixed(2));
  write($(".score", row), score);
  if (!change) return;
  write($(".change", row), change > 0 ? `+${change}` : `−${-change}`);
  $(".change", row).animate({ opacity: [1, 1, 1, 1, 0] }, 5000);
}
