// Queues the news, and shows its steps one by one at a pace that a person can follow.

/** @import { Frame, News, Step } from "./messages.js" */
/** @import { Story } from "./story.js" */
import { $ } from "./dom.js";

/**
 * @typedef {object} Audience
 * @property {(news: News) => void} begin The story starts afresh.
 * @property {(frame: Frame) => void} watch A step stays on screen, and more are waiting.
 * @property {(news: News, frame: Frame | undefined, hasSequel: boolean) => void} rest Every step has been shown.
 */

export class Playback {
  /** @type {News | undefined} the last news whose steps have all been shown */
  shown;
  #story;
  #audience;
  #pace = $("select#pace");
  /** @type {News[]} */
  #queue = [];
  /** @type {News[]} of a new game, held back until the viewer has seen this one's result */
  #sequel = [];
  /** @type {Frame | undefined} of the last step told. Only one that stays on screen is drawn */
  #frame;
  #pauseEnds = 0;
  #timer = 0;
  #skipping = false;

  /**
   * @param {Story} story
   * @param {Audience} audience
   */
  constructor(story, audience) {
    this.#story = story;
    this.#audience = audience;
    this.#pace.value = localStorage.pace ?? this.#pace.value;
    this.#pace.onchange = () => {
      localStorage.pace = this.#pace.value;
      this.endPause();
      this.play();
    };
    $("#skip").onclick = () => {
      this.#skipping = true;
      this.play();
    };
  }

  /** @returns {News | undefined} */
  get newest() {
    return this.#queue.at(-1) ?? this.shown;
  }

  /**
   * @param {News} news
   * @param {boolean} isAnswer whether it follows from a click on this page
   */
  add(news, isAnswer) {
    const last = this.newest;
    if (last?.over && last.game && news.game !== last.game && !isAnswer) this.#sequel.push(news);
    else this.#enqueue(news);
    this.play();
  }

  /** Go on to the new game that was held back. */
  join() {
    for (const news of this.#sequel.splice(0)) this.#enqueue(news);
    this.play();
  }

  /** @param {News} news */
  #enqueue(news) {
    // A story that starts afresh replaces what is waiting. A hand-over lets it finish first.
    if (news.fresh && news.hand_to === undefined) {
      this.#queue = [];
      this.endPause();
    }
    this.#queue.push(news);
  }

  endPause() {
    this.#pauseEnds = 0;
  }

  /** Show steps until one has to be read first, or until none is left. */
  play() {
    clearTimeout(this.#timer);
    while (this.#queue.length) {
      const [news] = this.#queue;
      const pause = this.#skipping ? 0 : this.#pauseEnds - performance.now();
      // On a phone a question takes most of the story's room, so it waits for a long step too.
      const wouldHide = news.steps.length || (news.question && this.#story.isNewestLong());
      if (pause > 0 && wouldHide && this.#frame) {
        this.#timer = setTimeout(() => this.play(), pause);
        this.#audience.watch(this.#frame);
        this.#story.scroll(false);
        return;
      }
      this.#advance(news);
    }
    if (this.shown) this.#rest(this.shown);
  }

  /** @param {News} news the first in the queue */
  #advance(news) {
    if (news.fresh) {
      news.fresh = false;
      this.#story.clear();
      this.#audience.begin(news);
    }
    const step = news.steps.shift();
    if (step) this.#tell(step, news.steps);
    else this.shown = this.#queue.shift();
  }

  /**
   * @param {Step} step
   * @param {Step[]} later
   */
  #tell({ lines, frame }, later) {
    this.#frame = frame ?? this.#frame;
    if (!lines.length) return;
    this.#story.add(lines, (frame ?? later.at(-1)?.frame)?.seats ?? [], Boolean(frame));
    const reading = Math.min(4000, 600 + 13 * lines.join("").length);
    if (frame) this.#pauseEnds = performance.now() + Number(this.#pace.value) * reading;
  }

  /** @param {News} news */
  #rest(news) {
    this.#frame = news.question?.frame ?? this.#frame;
    if (news.question || news.over || news.hand_to !== undefined) this.#skipping = false;
    this.#audience.rest(news, this.#frame, this.#sequel.length > 0);
    const asked = news.question ? this.#frame?.seats[this.#frame.player ?? -1]?.name : undefined;
    this.#story.scroll(performance.now() >= this.#pauseEnds, asked);
    if (news.question) this.#story.measureRoom();
  }
}
