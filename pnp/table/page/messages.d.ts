// What the server sends. frames.py and screen.py make it.

/** A rectangle on the table: the x and y of its centre, its width and its height in mm, and its turn in degrees. */
export type Footprint = number[];

export interface Piece {
  kind: "card" | "token" | "board" | "die" | "standee";
  shape: string;
  size: number[];
  /** The key of its picture. A piece with no printed back has none when face down. */
  picture: string | null;
  /** Null when face down. */
  name: string | null;
  /** Chosen already, as one of several. */
  picked?: boolean;
}

export interface Area {
  kind: "area";
  title: string;
  text: string;
  colour: string | null;
}

export type Thing = (Piece | Area) & { at: Footprint };

export type Mark =
  | { kind: "arrow"; through: number[][] }
  | { kind: "label" | "ring" | "barred" | "tint"; at: Footprint; text?: string; strength?: number };

export interface Seat {
  name: string;
  colour: string;
  piece: Piece | null;
  status: string;
  score: string;
  played_by: string;
}

/** Names something to click: "thing 3", "hand 0", "pile 2 5", or "at" and the numbers of a footprint. */
export type Key = string;

export interface Pile {
  title: string;
  seat: number | null;
  /** Lines that are always in sight. */
  summary: string[];
  /** What opens it when clicked. */
  openers: Key[];
  /** Top first. */
  pieces: Piece[];
}

export interface Scene {
  /** Left, top, width and height. */
  bounds: number[];
  things: Thing[];
  marks: Mark[];
  hand: Piece[];
  piles: Pile[];
}

/** A position as one viewer may see it: a scene, or text if the engine draws none. */
export interface Frame {
  turn: number;
  player: number | null;
  winners: number[];
  seats: Seat[];
  scene?: Scene;
  text?: string;
}

export interface Option {
  label: string;
  /** For each click, the keys of which any one will do. */
  clicks: Key[][];
  /** Whether the clicks must come in that order. */
  ordered: boolean;
  /** Pieces as they would lie afterwards. */
  preview: (Piece & { at: Footprint })[];
}

export interface Asked {
  frame: Frame;
  prompt: string;
  options: Option[];
}

/** Some lines of the story. A step that was over before the page opened has no frame. */
export interface Step {
  lines: string[];
  frame: Frame | null;
}

export interface News {
  title: string;
  rulebook: boolean;
  /** The seats that are played from this link. */
  seats: number[];
  host: boolean;
  /** Changes when the host begins a new game. */
  game: string;
  /** Whether the steps begin at the start of the game, and so replace the story. */
  fresh: boolean;
  steps: Step[];
  /** Names the position, and is sent back with a click. */
  moment?: string;
  unsaved?: boolean;
  /** Why the bots play weakly, if they do. */
  notice?: string;
  undo?: boolean;
  /** How the game ended. */
  over?: string;
  question?: Asked;
  /** The seat to pass a shared screen to. */
  hand_to?: number;
}

/** An option's number, or a command. */
export type Choice = number | "undo" | "again";

export interface Replay {
  steps: { lines: string[]; frame: Frame }[];
  over: string;
  /** SVG, by key. */
  pictures: Record<string, string>;
}
