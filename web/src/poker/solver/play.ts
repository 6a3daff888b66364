/** A solved spot in a link to Practice. */

import { DamagedLink, type Link, type LinkValues, linkTo } from "../../state/link";
import type { Hand } from "../hand/hand";
import { type Cards, readHand, writeHand } from "../hand/link";
import type { SolveQuestion, Solver } from "./useSolve";

/** The question whole, so that Practice takes over the same solve. Its game is Practice's own key. */
export type PlayedSpot = Pick<SolveQuestion, "street" | "cards" | "sizes" | "locks"> &
  Omit<Cards, "game"> & { board: string; hand: Hand };

export function readSpot(link: Link): PlayedSpot | undefined {
  const players = link.all("p");
  if (players.length === 0) return undefined;
  const tree = link.json("tree") ?? {};
  if (typeof tree !== "object") throw new DamagedLink("Its sizes were cut short or changed.");
  const cards = { players, board: link.text("board"), dead: link.text("dead") };
  return { ...treeOf(tree), ...cards, hand: readHand(link) };
}

export function writeSpot(spot: PlayedSpot): LinkValues {
  const { players, board, dead, hand } = spot;
  const tree = JSON.stringify(treeOf(spot));
  return { p: players, board, dead: dead || undefined, ...writeHand(hand), tree };
}

function treeOf({ street, cards, sizes, locks }: Partial<PlayedSpot>): Partial<PlayedSpot> {
  return JSON.parse(JSON.stringify({ street, cards, sizes, locks }));
}

/** An `href` that deals hands from this solve. */
export function playLink({ question }: Solver): string {
  const game = question?.game === "holdem" ? undefined : (question?.game ?? undefined);
  return linkTo("practice", {
    drill: "play",
    game,
    ...(question && writeSpot(question as PlayedSpot)),
  });
}
