// One side enlarged, with its fields and its problems. It follows its piece from save to save.

import { $, magnifyOnClick, make, write } from "./dom.js";

const loupe = $("#loupe");
const glass = $(".glass", loupe);
let original;

// The page itself is watched, so whatever changes there changes here.
const watcher = new MutationObserver(copy);
loupe.onclose = () => watcher.disconnect();
magnifyOnClick(glass);

export function enlarge(face) {
  if (!face.firstChild.src) return;
  original = face;
  // A board is already as wide as the page, so it opens close up.
  glass.classList.toggle("close", face.closest("section").dataset.kind === "board");
  copy();
  loupe.showModal();
  watcher.observe($("main"), { subtree: true, childList: true, attributes: true });
}

function copy() {
  const figure = original.closest("figure");
  const gone = !original.isConnected;
  const problems = gone
    ? [make("li", { className: "warning" }, "This is no longer in the game.")]
    : [...$(".problems", figure).children, ...$("#problems").children].map((item) => item.cloneNode(true));
  fill($(".problems", loupe), [...new Map(problems.map((item) => [item.textContent, item])).values()]);
  if (gone) return;
  const face = make("div", { className: original.className });
  face.style.cssText = original.style.cssText;
  face.append(...original.cloneNode(true).children);
  fill(glass, [face]);
  write($("h2", loupe), original.firstChild.alt);
  const rows = [["written at", figure.piece.source], ...figure.piece.fields];
  fill($("dl", loupe), rows.flatMap(([name, text]) => [make("dt", {}, name), make("dd", {}, text)]));
}

function fill(parent, children) {
  const same = (child, index) => child.isEqualNode(parent.children[index]);
  if (children.length !== parent.children.length || !children.every(same)) parent.replaceChildren(...children);
}
