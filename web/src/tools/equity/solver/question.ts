/** What a question says of its solve, and how that goes into a link. */

import { readSolved, type Solved, writeSolved } from "../../../poker/solver/link";
import { damaged, type Link, type LinkValues } from "../../../state/link";
import { type Marks, readMarks, writeMarks } from "../line/marks";
import { readSizes, type Sizes, writeSizes } from "./sizes";

/** At one point, marked hands take the action that their group names. */
export interface Lock {
  seat: number;
  line: string[];
  marks: Marks<string>;
  /** If it is a solve's play less its bluffs: the checksum of the cards and ranges that had them. */
  made_for: string;
}

export interface Solve extends Solved {
  /** Without any, the solver chooses. */
  sizes: Sizes | undefined;
  /** In percent of the pot. */
  within: (typeof ACCURACIES)[number];
  locks: readonly Lock[];
}

export const ACCURACIES = ["0.5", "0.2", "0.1", "0.05"] as const;
export const NO_SOLVE: Solve = {
  street: "",
  cards: "",
  sizes: undefined,
  within: ACCURACIES[0],
  locks: [],
};

const LOCK = /^(\d+)(?:\.honest-(\w+))?:([^:]*):(.+)$/;

export function readSolve(link: Link, seats: number): Solve {
  return {
    ...readSolved(link),
    sizes: readSizes(link),
    within: link.choice("within", ACCURACIES, NO_SOLVE.within),
    locks: link.all("lock").map((text) => readLock(text, seats)),
  };
}

/** `2:check,bet 75%:fold/top_pair/call/set` */
function readLock(text: string, seats: number): Lock {
  const [, player, made_for = "", line = "", hands] = LOCK.exec(text.trim()) ?? [];
  const [seat, marks] = [Number(player) - 1, readMarks<string>(hands, (group) => group !== "")];
  if (!(seat >= 0 && seat < seats) || !marks) throw damaged("lock", text);
  return { seat, line: line.split(",").filter(Boolean), marks, made_for };
}

export function writeSolve(solve: Solve): LinkValues {
  return {
    ...writeSolved(solve),
    ...(solve.sizes && writeSizes(solve.sizes)),
    within: solve.within === NO_SOLVE.within ? undefined : solve.within,
    lock: solve.locks.map(
      ({ seat, line, marks, made_for }) =>
        `${seat + 1}${made_for && `.honest-${made_for}`}:${line.join()}:${writeMarks(marks)}`,
    ),
  };
}
