// The WebSocket on which a page hears from its server. It reconnects by itself.

/** @template T */
export class NewsLine {
  #hear;
  #onlost;
  /** @type {WebSocket | undefined} */
  #socket;
  #timer = 0;

  /**
   * @param {(news: T) => void} hear
   * @param {() => void} onlost
   */
  constructor(hear, onlost) {
    this.#hear = hear;
    this.#onlost = onlost;
    // A phone that has slept may hold a dead connection without knowing it.
    addEventListener("online", () => this.connect());
    this.connect();
  }

  /** Connect afresh. The query is for this connection alone, and not for any that replaces it. */
  connect(query = "") {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onmessage: null, onclose: null }).close();
    this.#socket = new WebSocket(new URL(`news${query}`, location.href.replace(/^http/, "ws")));
    this.#socket.onmessage = ({ data }) => this.#hear(JSON.parse(data));
    this.#socket.onclose = () => {
      this.#timer = setTimeout(() => this.connect(), 500);
      this.#onlost();
    };
  }
}
