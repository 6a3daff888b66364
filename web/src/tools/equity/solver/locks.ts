/** The ways to make a lock: with the brush, from marked groups, and by taking the bluffs out. */

import type { Canvas } from "../../../poker/range/Brush";
import { cellsOf, cellWith } from "../../../poker/range/cells";
import type { PointView, Row } from "../../../runtime/core";
import { type GameName, toast } from "../../../ui";
import { painted } from "../line/marking";
import type { Mark, Marks } from "../line/marks";
import { isAfter, type Step } from "../line/steps";
import type { Study } from "../study";
import type { Lock } from "./question";
import { type Option, optionsOf, type Solution } from "./useSolution";
import { stepsBeforeMarks } from "./walking";

/** A bet with less equity than this counts as a bluff. */
const AHEAD = 0.5;

const isAt = (lock: Lock, line: readonly string[]) => lock.line.join() === line.join();

/** Which hands are bluffs changes with the cards and the ranges. */
export function isOutdated({ made_for }: Lock, { spot }: Solution): boolean {
  return made_for !== "" && made_for !== spot.checksum;
}

export function lockAt(solution: Solution, line = solution.line, locks = solution.locks) {
  return locks.find((lock) => isAt(lock, line) && !isOutdated(lock, solution));
}

function withLock(locks: readonly Lock[], lock: Lock): Lock[] {
  const at = locks.findIndex((one) => isAt(one, lock.line));
  const all = at < 0 ? [...locks, lock] : locks.with(at, lock);
  return all.filter(({ marks }) => marks.some(({ weight }) => weight > 0));
}

/** Edits the marks of the lock at the point on screen. */
export function markLock(
  solution: Solution,
  edit: (marks: Marks<string>) => Marks<string>,
  gesture?: object,
): void {
  const { change, line, seat = 0 } = solution;
  const edited = (locks: readonly Lock[]) => {
    const marks = edit(lockAt(solution, line, locks)?.marks ?? []);
    return withLock(locks, { seat, line, marks, made_for: "" });
  };
  change(({ locks }) => ({ locks: edited(locks) }), true, gesture);
}

/** Paints the acting player's hands into one action. */
export function lockCanvas(study: Study, solution: Solution, group: string): Canvas {
  const { game } = study;
  const marks = lockAt(solution)?.marks ?? [];
  const takes = (combo: string) => Boolean(solution.rangeOf(solution.seat ?? 0)?.combos[combo]);
  return {
    takes,
    weightOf(combo) {
      const rules = [`@${combo}`, `@${cellWith(game, combo)?.name}`];
      const own = marks.findLast((mark) => mark.group === group && rules.includes(mark.rule));
      return (own?.weight ?? 0) / 100;
    },
    paint(combos, weight, gesture) {
      const touched = combos.filter((combo) => cellWith(game, combo)?.combos.some(takes));
      const mark = { group, weight: Math.round(weight * 100) };
      markLock(solution, (marks) => painted(marks, game, touched, mark), gesture);
    },
  };
}

async function pointAt({ solver }: Solution, line: string[]): Promise<PointView | undefined> {
  const reply = await solver.held?.ask({ ask: "point", line }).catch((error: Error) => ({ error }));
  return reply && "error" in reply ? void toast(reply.error.message) : reply;
}

/** The steps whose marked groups the solve leaves aside, each with the line to its point. */
export function markedSteps(study: Study, solution: Solution) {
  const { steps, street } = solution;
  return study.steps.flatMap((step) => {
    if (step.marks.length === 0 || isAfter(street as Step["street"], step.street)) return [];
    const before = stepsBeforeMarks(steps, step);
    const line = steps.slice(0, before).map(({ text }) => text);
    const taken = step.action === undefined ? undefined : steps[before]?.text;
    return before < 0 || lockAt(solution, line) ? [] : { step, line, taken };
  });
}

export async function lockMarks(study: Study, solution: Solution): Promise<void> {
  const made: Lock[] = [];
  for (const { step, line, taken } of markedSteps(study, solution)) {
    const point = await pointAt(solution, line);
    if (!point) return;
    const marks = asActions(step.marks, optionsOf(point), taken);
    made.push({ seat: step.seat, line, marks, made_for: "" });
  }
  solution.change(({ locks }) => ({ locks: made.reduce(withLock, locks) }), true, {});
}

/** Each group takes its action. Once those that go on are marked, the rest checks or folds. */
function asActions(marks: Marks, options: Option[], taken: string | undefined): Marks<string> {
  const [least, call] = [options[0], options.find(({ move }) => move === "call")];
  const own = options.find(({ text }) => text === taken);
  const bets = options.filter(({ total }) => total).toSorted((a, b) => b.frequency - a.frequency);
  const bet = (own?.total ? own : bets[0]) ?? call ?? least;
  const keep = own && own.move !== "fold" ? own : (call ?? bet);
  const actions = { value: bet, bluff: bet, keep, call: call ?? least, check: least, fold: least };
  const locked = marks.map((mark) => ({ ...mark, group: actions[mark.group]?.text ?? "" }));
  const isMarked = (one?: Option) => locked.some(({ group }) => group === one?.text);
  const rest = isMarked(least) ? undefined : call && !isMarked(call) && own?.total ? call : least;
  const goOnAlone = marks.some(({ group }) => group === "keep") && keep === least;
  const others = goOnAlone ? bet : rest;
  // Where a raise alone is marked, the other hands are free to call or fold.
  const isFree = !others || (others === call && call !== undefined);
  return isFree ? locked : [{ group: others.text, rule: "rest", weight: 100 }, ...locked];
}

/** The point whose bluffs "here" means: the bet that is faced, or else the one to be made. */
export function bluffingPoint({ point, steps, line, seat, options }: Solution) {
  const faced = point?.to_call ? steps[line.length - 1]?.seat : undefined;
  if (faced != null) return { seat: faced, line: line.slice(0, -1) };
  return seat !== undefined && options.some(({ total }) => total) ? { seat, line } : undefined;
}

/** The bets of the hands that are ahead stay as they are, and no other hand bets. */
export async function lockOutBluffs(study: Study, solution: Solution): Promise<void> {
  const { seat, line } = bluffingPoint(solution) ?? {};
  const point = line && (await pointAt(solution, line));
  const combos = point?.players[point.player ?? 0]?.combos;
  if (seat === undefined || !line || !point || !combos) return;
  const options = optionsOf(point);
  const marks = inCells(study.game, combos, (row) => withoutBluffs(row, options));
  const lock = { seat, line, marks, made_for: solution.spot.checksum };
  solution.change(({ locks }) => ({ locks: withLock(locks, lock) }), true, {});
}

type Share = Omit<Mark<string>, "rule">;

function withoutBluffs({ equity, frequencies }: Row, options: Option[]): Share[] {
  const shares = options.map(({ text, total }, at) => {
    const weight = Math.floor(100 * (frequencies[at] ?? 0) + 0.1);
    return { group: text, weight: total > 0 === equity >= AHEAD ? weight : 0 };
  });
  const [least, ...others] = shares;
  if (least && equity < AHEAD) least.weight = others.reduce((left, one) => left - one.weight, 100);
  return shares.filter(({ weight }) => weight > 0);
}

/** Marks for each combo, or for its whole cell where the combos agree. */
function inCells(game: GameName, combos: Record<string, Row>, sharesOf: (row: Row) => Share[]) {
  const marks = cellsOf(game).flatMap((cell) => {
    const own = cell.combos.flatMap((name) => {
      return combos[name] ? { name, shares: sharesOf(combos[name]) } : [];
    });
    const agree = new Set(own.map(({ shares }) => JSON.stringify(shares))).size === 1;
    const named = agree ? [{ name: cell.name, shares: own[0]?.shares ?? [] }] : own;
    return named.flatMap(({ name, shares }) => shares.map((one) => ({ ...one, rule: `@${name}` })));
  });
  return marks.toSorted((a, b) => a.group.localeCompare(b.group));
}
