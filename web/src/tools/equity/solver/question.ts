/** What a question says of its solve, and how that goes into a link. */

import { readSolved, type Solved, writeSolved } from "../../../poker/solver/link";
import { DamagedLink, type Link, type LinkValues } from "../../../state/link";
import { quote } from "../../../ui";
import { type Marks, readMarks, writeMarks } from "../line/marks";
import { readSizes, type Sizes, writeSizes } from "./sizes";

/** At one point, marked hands take the action that their group names. */
export interface Lock {
  seat: number;
  line: string[];
  marks: Marks<string>;
  /** It is the solved play, less its bluffs. */
  honest: boolean;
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

const LOCK = /^(\d+)(\.honest)?:([^:]*):(.+)$/;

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
  const [, player, honest, line = "", hands] = LOCK.exec(text.trim()) ?? [];
  const [seat, marks] = [Number(player) - 1, readMarks<string>(hands, (group) => group !== "")];
  if (!(seat >= 0 && seat < seats) || !marks) {
    throw new DamagedLink(`Its lock ${quote(text)} was cut short or changed.`);
  }
  return { seat, line: line.split(",").filter(Boolean), marks, honest: Boolean(honest) };
}

export function writeSolve(solve: Solve): LinkValues {
  return {
    ...writeSolved(solve),
    ...(solve.sizes && writeSizes(solve.sizes)),
    within: solve.within === NO_SOLVE.within ? undefined : solve.within,
    lock: solve.locks.map(
      ({ seat, line, marks, honest }) =>
        `${seat + 1}${honest ? ".honest" : ""}:${line.join()}:${writeMarks(marks)}`,
    ),
  };
}
