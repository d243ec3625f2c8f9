// The line to the server: news comes in, clicks go out, and trouble is shown in a banner.

/** @import { Choice, News } from "./messages.js" */
import { $, post, write } from "./dom.js";
import { NewsLine } from "./news.js";

export class Connection {
  #line;

  /** @param {(news: News) => void} hear */
  constructor(hear) {
    this.#line = new NewsLine((/** @type {News} */ news) => {
      warn(news.unsaved ? "The game cannot be saved. The host’s terminal says why." : "");
      if (news.notice !== undefined) write($("#notice"), news.notice);
      hear(news);
    }, explainLoss);
  }

  /**
   * At a shared screen, hear what `seat` may know. A lost connection gives the screen up again.
   * @param {number} seat
   */
  takeScreen(seat) {
    this.#line.connect(`?seat=${seat}`);
  }

  /**
   * Send a choice, and say whether the server took it.
   * @param {Choice} choice
   * @param {string | undefined} moment
   */
  async send(choice, moment) {
    const reply = await post("click", { moment, choice }).catch(() => null);
    return Boolean(reply?.ok);
  }
}

// A WebSocket does not say why it failed, so ask for the page itself.
async function explainLoss() {
  const reply = await fetch(".", { method: "HEAD" }).catch(() => null);
  if (!reply) warn("Not connected. Trying again…");
  else if (!reply.ok) warn("This link does not lead to a game. Ask the host for yours.");
}

/** @param {string} text */
function warn(text) {
  write($("#warning"), text);
}
