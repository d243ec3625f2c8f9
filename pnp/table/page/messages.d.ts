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

export interface Scene {
  /** Left, top, width and height. */
  bounds: number[];
  things: Thing[];
  marks: Mark[];
  hand: Piece[];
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

/** Something to click: a thing or a card in hand, by its index, or a place. */
export type Target = { thing: number } | { hand: number } | { at: Footprint };

export interface Asked {
  frame: Frame;
  prompt: string;
  options: { label: string; clicks: Target[] }[];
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
  /** Whether the steps begin at the start of the game, and so replace the story. */
  fresh: boolean;
  steps: Step[];
  /** Names the position, and is sent back with a click. */
  moment?: string;
  unsaved?: boolean;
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
