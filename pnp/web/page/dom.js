// Everything on the page is built with these, so that a designer's text is never read as HTML.

export const $ = (selector, within = document) => within.querySelector(selector);

export function make(tag, properties = {}, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.filter(Boolean));
  return element;
}

// Moving an element loses its focus and its scroll, so leave those that are in order.
export function arrange(parent, children) {
  const now = parent.children;
  if (now.length === children.length && children.every((child, i) => child === now[i])) return;
  parent.replaceChildren();
  for (const child of children) parent.append(child);
}

export function write(element, text) {
  if (element.textContent !== text) element.textContent = text;
}

// A click toggles the class "close" on a box that scrolls, and what was clicked stays in place.
export function magnifyOnClick(box) {
  box.onclick = ({ clientX, clientY }) => {
    const before = box.firstChild.getBoundingClientRect();
    box.classList.toggle("close");
    const after = box.firstChild.getBoundingClientRect();
    const grown = after.width / before.width;
    box.scrollBy(after.x + (clientX - before.x) * grown - clientX, after.y + (clientY - before.y) * grown - clientY);
  };
}

export const count = (n, noun, plural = `${noun}s`) =>
  `${n.toLocaleString("en")} ${n === 1 ? noun : plural}`;

export const post = (url, body, signal) =>
  fetch(url, { method: "POST", body: JSON.stringify(body), signal });
