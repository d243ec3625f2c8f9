// The download dialog: the files of `pnp pdf`, made again whenever it opens, is changed, or hears of a save.

/** @import { Printed } from "./messages.js" */
import { $, count, make, post } from "./dom.js";
import { listing } from "./problems.js";

export class Download {
  #dialog = $("dialog#download");
  #order = $("form#order");
  #list = $("#files");
  #edition;
  #requests = 0;

  /** @param {() => object} edition gives the game and the ink on show */
  constructor(edition) {
    this.#edition = edition;
    if (/-(US|CA|MX)$/.test(navigator.language)) this.#order.paper.value = "letter";
    this.#order.onchange = () => this.renew();
    $("#print").onclick = () => {
      this.#dialog.showModal();
      this.renew();
    };
  }

  /** Make the PDFs, if the dialog is open. */
  async renew() {
    if (!this.#dialog.open) return;
    const request = ++this.#requests;
    this.#list.className = "";
    this.#list.replaceChildren(make("li", { className: "soft" }, "Making the PDFs…"));
    const asked = { ...this.#edition(), ...Object.fromEntries(new FormData(this.#order)) };
    /** @type {Printed} */
    const { files, problems } = await post("pdfs", asked)
      .then((reply) => reply.json())
      .catch(() => ({}));
    if (request !== this.#requests) return;
    this.#list.className = problems ? "problems" : "";
    const failed = make("li", {}, "The PDFs could not be made. Is pnp serve running?");
    this.#list.replaceChildren(...(files?.map(link) ?? problems?.map(listing) ?? [failed]));
  }
}

/** @param {NonNullable<Printed["files"]>[number]} file */
function link({ name, sheets, duplex }) {
  const file = make("a", { href: `pdfs/${encodeURIComponent(name)}`, download: name }, name);
  const length = count(sheets, "sheet") + (duplex ? ", both sides" : "");
  return make("li", {}, file, make("span", { className: "soft" }, length));
}
