// The shapes of a show's views. `docs/routes.md` describes them.

import type { Room, Tile } from "../views.js";

export type Wedge = number | "bankrupt" | "lose_a_turn";

export interface Square {
  kind: "outside" | "empty" | "blank" | "shown";
  text?: string;
}

export interface Seat {
  name: string;
  computer: string | null;
  round: number;
  total: number;
  locked_out: boolean;
  actions: string[];
}

export interface Announcement {
  number: number;
  kind: string;
  text: string;
}

export interface Show {
  stage: { kind: string } | null;
  title: string;
  category: string | null;
  rows: Square[][];
  right_to_left: boolean;
  board: { cells: Tile[]; missed: string[] };
  answer: string | null;
  prize: number | null;
  seats: Seat[];
  you: number | null;
  on_turn: number | null;
  winner: number | null;
  wheel: Wedge[];
  spin: { wedge: number } | null;
  vowel_price: number;
  keys: { letter: string; used: boolean; callable: boolean }[];
  host_actions: string[];
  prompt: string;
  announcements: Announcement[];
  paused: boolean;
  due: { step: string; after_ms: number } | null;
}

export interface ShowRoom extends Room {
  turn: number;
  started: boolean;
  phones: (string | null)[];
  left_ms: number | null;
  spin_ms: number;
  show: Show;
}

export interface Preview {
  misfits: string | null;
  settings: { timers: Record<string, number | null> };
}
