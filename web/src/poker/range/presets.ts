import { GAMES, type GameName } from "../../ui";

export interface Preset {
  name: string;
  text: string;
}

export function presetsOf(game: GameName): Preset[] {
  const low = Number(GAMES[game].ranks.at(-1));
  return [
    { name: "Pairs", text: `${low}${low}+` },
    { name: "Broadway", text: "TT+,AT+,KT+,QT+,JT" },
    { name: "Suited aces", text: `A${low}s+` },
    { name: "Suited connectors", text: `AKs-${low + 1}${low}s` },
    { name: "All", text: "random" },
  ];
}

/** Each shows one piece of the syntax. */
export function examplesOf(game: GameName): Preset[] {
  const lows = GAMES[game].hiLo ? [{ text: "A[2-3][3-5]", name: "An ace with two low cards" }] : [];
  return [
    { text: "AA", name: "Two aces, with any other cards" },
    { text: "QQ+", name: "Queens or a better pair" },
    { text: "AxKx", name: "Ace-king of one suit: w, x, y and z are suits" },
    { text: "RROO", name: "Two pairs: other letters are ranks" },
    { text: "9876-", name: "This rundown or a lower one" },
    { text: "[A-J][2-5]", name: "A big card and a small one" },
    ...lows,
    { text: "AA$ds", name: "Double-suited aces; also $ss and $np" },
    { text: "AA,KK", name: "A comma is “or”" },
    { text: "A2:xxyy", name: "A colon is “and”" },
    { text: "KK!A", name: "! is “but not”" },
    { text: "(AA,KK):$ss", name: "Brackets group" },
    { text: "*", name: "Any hand" },
  ];
}
