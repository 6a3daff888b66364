/** The reply to a `history` request. docs/histories.md explains each field. */

import type { GameName } from "../../ui";

export interface Price {
  pot: number;
  bet: number;
  side_pot: number;
  live: string[];
  dead: string;
}

export interface Action {
  player: string;
  action: string;
  amount: number;
  all_in: boolean;
  price?: Price;
}

export interface Street {
  street: string;
  board: string;
  pot: number;
  pots: { amount: number; players: string[] }[];
  live: string[];
  dead: string;
  actions: Action[];
}

export interface BriefHand {
  id: string;
  line: number;
  site: string;
  title: string;
  game: GameName;
  currency: string;
  board: string;
  known: Record<string, string>;
  hero: string | null;
  pot: number;
  notes: string[];
  text: string;
}

export interface Hand extends BriefHand {
  players: { name: string; stack: number | null; range: string }[];
  streets: Street[];
}

export interface Unread {
  id: string;
  line: number;
  message: string;
}

export interface HistoryReply<H = Hand> {
  hands: H[];
  unread: Unread[];
}
