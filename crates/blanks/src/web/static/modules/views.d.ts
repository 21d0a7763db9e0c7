// The shapes of the server's replies. `docs/routes.md` describes them.

export interface Tile {
  kind: "blank" | "letter" | "unfound" | "space" | "mark";
  text: string;
}

export interface Key {
  letter: string;
  state: "untried" | "hit" | "miss";
}

export interface Table {
  headings: string[];
  rows: string[][];
}

export interface Game {
  status: "playing" | "won" | "lost";
  tiles: Tile[];
  right_to_left: boolean;
  language: string | null;
  keys: Key[];
  wrong: string[];
  guesses: number;
  misses: number;
  misses_left: number | null;
  figure: { url: string; description: string } | null;
  matches: string | null;
  clue: string | null;
  clue_waiting: boolean;
  category: string | null;
  news: string | null;
  hint: string | null;
  ending: string | null;
  review: Table | null;
}

export interface Command {
  command: string;
  [detail: string]: unknown;
}

export interface Team {
  name: string;
  score: number;
  to_play: boolean;
}

export interface Sitting {
  id: string;
  turn: number;
  mode: string;
  title: string;
  teams: Team[];
  can_hint: boolean;
  has_more: boolean;
  share: string | null;
  game: Game;
}

export interface Home {
  host: boolean;
  saving: boolean;
  packs: { name: string; title: string; kind: string }[];
}

export interface Room {
  kind: string;
  title: string;
  code: string;
  open: boolean;
}

export interface RoomHeading extends Room {
  id: string;
  started: string;
}

export interface Invitation {
  code: string;
  address: string;
  link: string;
  shared: boolean;
  qr: string;
}

export interface Pupil extends Room {
  nickname: string;
  turn: number;
  size: number;
  solved: number;
  again: boolean;
  game: Game | null;
}

export interface ClassStage extends Room {
  size: number;
  pupils: { nickname: string; solved: number }[];
}

export interface ClassResults extends Room {
  size: number;
  words: Table;
  pupils: Table;
}

export interface Entry {
  text: string;
  clue: string | null;
  category: string | null;
}

export interface List {
  name: string;
  language: string | null;
  accents: string;
  figure: string;
  misses: number;
  entries: Entry[];
}

export interface ListHeading {
  id: string;
  name: string;
  size: number;
}

export interface Reading {
  entries: Entry[];
  language: string | null;
  layout: string;
  warnings: string[];
  skipped: string | null;
  examples: { place: string; text: string; reason: string }[];
}

export interface Problem {
  entry: number;
  message: string;
}

export interface Check {
  problems: Problem[];
  size: number;
  clues: number;
  letters: [string, number][];
  lengths: [number, number][];
}
