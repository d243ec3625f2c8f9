// The Rules button, and the rulebook that it opens.

import { $, make } from "./dom.js";
import { Magnifier } from "./magnifier.js";
import { art } from "./pieces.js";

export function offerRulebook() {
  const book = new Magnifier("book");
  $("#rules").onclick = async () => {
    book.open();
    if (book.glass.querySelector("img")) return;
    book.show("Rules", make("p", { className: "soft" }, "Setting the rulebook…"));
    book.show("Rules", ...(await pages()));
  };
}

async function pages() {
  try {
    /** @type {string[]} */
    const keys = await (await fetch("rulebook")).json();
    return keys.map((key, index) => make("img", { src: art.address(key), alt: `Rulebook, page ${index + 1}` }));
  } catch {
    return [make("p", {}, "The rulebook cannot be shown. The host can learn why from pnp check.")];
  }
}
