// The download dialog: the files of `pnp pdf`, made afresh when it opens, changes or hears of a save.

import { $, count, make, post } from "./dom.js";
import { listing } from "./problems.js";

// Returns what to call after a save.
export function offerPdfs(current) {
  const order = $("#order");
  const list = $("#files");
  let latest;

  async function build() {
    const mine = (latest = {});
    list.className = "";
    list.replaceChildren(make("li", { className: "soft" }, "Making the PDFs…"));
    const asked = { ...current(), ...Object.fromEntries(new FormData(order)) };
    const answer = await post("pdfs", asked).then((reply) => reply.json()).catch(() => ({}));
    if (mine !== latest) return;
    list.className = answer.problems ? "problems" : "";
    const failed = make("li", {}, "The PDFs could not be made. Is pnp serve running?");
    list.replaceChildren(...(answer.files?.map(link) ?? answer.problems?.map(listing) ?? [failed]));
  }

  if (/-(US|CA|MX)$/.test(navigator.language)) order.elements.paper.value = "letter";
  order.onchange = build;
  $("#print").onclick = () => {
    $("#download").showModal();
    build();
  };
  return () => $("#download").open && build();
}

function link({ name, sheets, duplex }) {
  const file = make("a", { href: `pdfs/${encodeURIComponent(name)}`, download: name }, name);
  const length = count(sheets, "sheet") + (duplex ? ", both sides" : "");
  return make("li", {}, file, make("span", { className: "soft" }, length));
}
