/** The reply to an `equity` request. docs/equity.md explains each field. */

export interface PlayerReply {
  win: number;
  tie: number;
  lose: number;
  equity: number;
  tie_equity: number;
  stderr: number;
  wins: number;
  ties: number;
  losses: number;
  live: number;

  scoop?: number;
  high_win?: number;
  high_tie?: number;
  low_win?: number;
  low_tie?: number;
  quartered?: number;

  combos?: Record<string, number>;
  combo_share?: Record<string, number>;
  combo_stderr?: Record<string, number>;
  classes?: Record<string, number>;
  class_share?: Record<string, number>;
  class_stderr?: Record<string, number>;
  curve?: [share: number, equity: number][];
  next_card?: Record<string, number>;
  next_card_share?: Record<string, number>;
  next_card_stderr?: Record<string, number>;
  categories?: Record<string, number>;
  category_stderr?: Record<string, number>;
}

export interface EquityReply {
  method: "exact" | "simulation";
  backend: "simd" | "bigint" | "table";
  deals: number;
  seed?: number;
  notes: string[];
  players: PlayerReply[];
}
