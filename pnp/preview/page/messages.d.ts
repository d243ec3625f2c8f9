// What the server sends. catalogue.py, session.py and balance.py make it.

export interface Outline {
  shape: string;
  /** Width and height, in mm. */
  size: number[];
  bleed: number;
  cut: number[][];
  safe: number[][];
}

export interface Piece {
  id: string;
  name: string;
  copies: number;
  source: string;
  /** Pairs of name and text. */
  fields: string[][];
  faces: { id: string; side: string; label: string }[];
}

export interface Component {
  id: string;
  kind: string;
  size: number[];
  /** One for each face of a piece. */
  outlines: Outline[];
  total?: number;
  pieces: Piece[];
}

export interface Catalogue {
  title: string;
  languages: string[];
  language: string;
  /** Pairs of id and title. */
  expansions: string[][];
  /** Empty for the base game. */
  expansion: string;
  components: Component[];
  rulebook: { source: string; outline: Outline } | null;
}

/** The picture of one face, or those of the rulebook's pages. */
export interface Drawn {
  slot: string;
  pictures: string[];
  /** Their printed text, for the search. */
  words: string;
  /** Whether they are the last good ones, as it cannot be drawn now. */
  stale: boolean;
}

export interface Problem {
  severity: "error" | "warning" | "note";
  code: string;
  source: string;
  message: string;
  hint: string;
  piece: string | null;
}

/** All the problems of one topic, such as loading the game or drawing one face. */
export interface Report {
  topic: string;
  problems: Problem[];
}

/** One line of the answer to a request for proofs. */
export type Proof = { catalogue: Catalogue } | Report | (Drawn & Report) | { done: true };

export interface Balance {
  /** Each figure is a value and its interval. */
  rows: { label: string; before: string[] | null; now: string[] | null; moved: boolean }[];
  progress: number | null;
  games: number;
  verdict: string;
  /** Whether the bots taught themselves, in a few seconds. */
  brief: boolean;
  /** Why the games could not be played. */
  problems: Problem[];
}

export interface News {
  /** Changes with each save. */
  revision: string;
  games: string[];
  balance: Record<string, Balance>;
}

export interface Printed {
  files?: { name: string; sheets: number; duplex: boolean }[];
  problems?: Problem[];
}
