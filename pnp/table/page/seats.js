// The row of players, each with a name, a status and a score.

/** @import { Frame } from "./messages.js" */
import { $, all, arrange, make, style, write } from "./dom.js";
import { pieceElement, pieceOf } from "./pieces.js";

/** @type {Record<string, string>} */
const PLAYED_BY = { human: "", guest: "", heuristic: "bot" };

export class Seats {
  element = make("ul", { id: "seats", ariaLabel: "Players" });
  #turn = 0;

  /**
   * @param {Frame} frame
   * @param {number[]} yours the seats that are played at this screen
   */
  show(frame, yours) {
    // Going back, as a new game does, loses nobody any points.
    if (frame.turn < this.#turn) for (const score of all(".score", this.element)) score.replaceChildren();
    this.#turn = frame.turn;
    const rows = all("li", this.element);
    arrange(
      this.element,
      frame.seats.map((_, index) => fill(rows[index] ?? newRow(), frame, index, yours)),
    );
  }
}

function newRow() {
  /** @type {(className: string, more?: Partial<HTMLSpanElement>) => HTMLElement} */
  const part = (className, more) => make("span", { className, ...more });
  const title = make("p", {}, part("name"), part("who"));
  const [badge, change] = ["badge", "change"].map((name) => part(name, { ariaHidden: "true" }));
  return make("li", { tabIndex: -1 }, badge, title, part("status"), part("score", { title: "Score" }), change);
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
  row.title = status;
  row.ariaCurrent = index === player ? "true" : null;
  row.classList.toggle("winner", winners.includes(index));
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
