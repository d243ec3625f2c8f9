// Narrows a question's options by what has been clicked. Nothing here touches the page.

/** @import { Key, Option, Piece } from "./messages.js" */
/** @typedef {{keys: Key[], piece?: Piece}} Click */
/** @typedef {Option & {number: number}} Open An option that is still open. Its `clicks` are those yet to be made. */
import { overlap } from "./keys.js";

/**
 * The options that are still open after these clicks, those that are complete first.
 * @param {Open[]} options
 * @param {Click[]} path
 */
export function after(options, path) {
  const open = path.reduce((left, { keys }) => left.flatMap((option) => advance(option, keys)), options);
  return path.length ? open.toSorted((a, b) => a.clicks.length - b.clicks.length) : open;
}

/**
 * @param {Open} option
 * @param {Key[]} keys
 * @returns {Open[]} none, if a click on those keys is no part of it
 */
function advance(option, keys) {
  const index = nextClicks(option).findIndex((click) => overlap(click, keys));
  return index < 0 ? [] : [{ ...option, clicks: option.clicks.toSpliced(index, 1) }];
}

/**
 * The clicks that could come next.
 * @param {Open} option
 */
export const nextClicks = ({ clicks, ordered }) => (ordered ? clicks.slice(0, 1) : clicks);

/**
 * The words that the labels of all these options begin with.
 * @param {Open[]} options
 */
export function commonStart(options) {
  const [first, ...others] = options.map(({ label }) => label.split(" "));
  const end = first.findIndex((word, index) => others.some((words) => words[index] !== word));
  return first.slice(0, end < 0 ? undefined : end).join(" ");
}

/**
 * These options in a line: a few in full, or else how they all begin.
 * @param {Open[]} options
 */
export function summarise(options) {
  if (options.length < 3) return options.map(({ label }) => label).join(" / ");
  const start = commonStart(options);
  return start && `${start}…`;
}
