// One piece as an element, and the two ways to see it large.

import { $, make, write } from "./dom.js";

export const art = { address: (key) => `pictures/${key}.svg` };

// A card that can be read, as against a back, a token or a board.
export const isReadable = (piece) => piece?.kind === "card" && piece.name !== null;

export function pieceElement(piece, tag = "div") {
  const { kind, shape, size: [width, height], picture, name } = piece;
  const alt = name ?? "Face down";
  const face = picture
    ? make("img", { src: art.address(picture), alt, draggable: false })
    : make("span", { className: "blank", role: "img", ariaLabel: alt });
  const element = make(tag, { className: `piece ${kind} ${shape}`, piece }, face);
  element.classList.toggle("wide", width > height);
  element.style.setProperty("--ratio", width / height);
  return element;
}

export function enlarge(piece) {
  const loupe = $("#loupe");
  $(".glass", loupe).classList.remove("close");
  write($("h2", loupe), piece.name ?? "Face down");
  $(".glass", loupe).replaceChildren(pieceElement(piece));
  loupe.showModal();
}

// A mouse resting on a card shows it in the corner that is further from the pointer.
export function offerPeeks(felt) {
  const peek = make("div", { id: "peek", ariaHidden: "true" });
  let shown;
  function show(piece) {
    if (piece !== shown) peek.replaceChildren(...((shown = piece) ? [pieceElement(piece)] : []));
  }
  felt.append(peek);
  felt.onpointermove = (event) => {
    const piece = event.target.closest(".piece")?.piece;
    show(event.pointerType === "mouse" && !event.buttons && isReadable(piece) ? piece : undefined);
    peek.classList.toggle("right", event.clientX < felt.offsetWidth / 2);
  };
  felt.onpointerleave = felt.onpointerdown = () => show();
}
