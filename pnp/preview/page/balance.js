// The panel of simulated figures. The server words them, and judges what is noise.

/** @import { Balance } from "./messages.js" */
import { $, count, make, write } from "./dom.js";

/** @param {Balance | undefined} balance */
export function showBalance(balance) {
  const panel = $("#balance");
  panel.hidden = !balance;
  if (!balance) return;
  const { rows, progress, games, verdict, brief } = balance;
  /** @type {("before" | "now")[]} */
  const columns = rows.some((row) => row.before) ? ["before", "now"] : ["now"];
  const head = make("tr", {}, make("td"), ...columns.map((name) => make("th", {}, name)));
  const body = rows.map((row) => {
    const cells = columns.map((name) => cell(row[name]));
    return make("tr", { className: row.moved ? "moved" : "" }, make("th", {}, row.label), ...cells);
  });
  $("table", panel).replaceChildren(...(rows.length ? [head, ...body] : []));
  Object.assign($("progress", panel), { hidden: progress === null, value: progress ?? 0 });
  write($(".verdict", panel), progress === null ? verdict : "Simulating…");
  const basis = `Mean turns and each seat’s wins in ${count(games, "simulated game")}, with 95% intervals.`;
  const caveat = brief ? " The bots had only seconds to learn: pnp report uses stronger ones." : "";
  write($(".basis", panel), games ? basis + caveat : "");
}

/** @param {string[] | null} figure */
function cell(figure) {
  const [value, interval] = figure ?? ["…", ""];
  return make("td", {}, value, make("small", {}, interval));
}
