/** Steps and groups as players say them. */

import { labelOf } from "../../../poker/classes/rows";
import { STREETS, seatName } from "../../../poker/hand/hand";
import { money } from "../../../poker/price/amounts";
import { capitalised, type GameName, plural } from "../../../ui";
import type { Study } from "../study";
import { cutOf, type GroupName, isPainted, type Mark, type Marks } from "./marks";
import { isAfter, type Place, type Step } from "./steps";

/** The colour of a group. Hands that are simply kept have their player's. */
export function groupColor(group: GroupName): string {
  return group === "keep" ? "var(--paint)" : `var(--group-${group})`;
}

export function groupLabel(group: GroupName): string {
  return group === "keep" ? "Go on" : capitalised(group);
}

/** "top pair+", "50% of gutshot", "best 30%" */
function markInWords({ rule, weight }: Mark<string>, game: GameName): string {
  if (rule === "rest") return "the rest";
  const cut = cutOf(rule);
  const words = cut
    ? { best: `best ${cut.percent}%`, equity: `equity ${cut.percent}%+` }[cut.kind]
    : labelOf(rule, game).toLowerCase().replace(" or better", "+");
  return `${weight === 100 ? "" : `${weight}% of `}${words}`;
}

/** "3 hands painted in, 1 out" */
function paintInWords(marks: Marks<string>): string {
  const out = marks.filter(({ weight }) => weight === 0).length;
  const into = marks.length - out;
  if (into === 0) return `${plural(out, "hand")} painted out`;
  return `${plural(into, "painted hand")}${out ? `, ${out} out` : ""}`;
}

/** Each rule by itself, and the painted hands together. */
export function marksByWords<G extends string>(marks: Marks<G>, game: GameName) {
  const hands = marks.filter(isPainted);
  const rules = marks.filter((mark) => !isPainted(mark));
  const named = rules.map((mark) => ({ words: markInWords(mark, game), marks: [mark] }));
  return [...named, ...(hands.length ? [{ words: paintInWords(hands), marks: hands }] : [])];
}

function marksInWords(marks: Marks, game: GameName): string {
  return marksByWords(marks, game)
    .map(({ words }) => words)
    .join(", ");
}

/** The hands that take a step, if it narrows the range. */
export function handsInWords(study: Study, step: Step): string {
  const { status, groups = [] } = study.resultAt(step) ?? {};
  if (status !== "applied") return "";
  const takes = ({ group }: Mark) => groups.some(({ name, goes_on }) => goes_on && name === group);
  const first = step.marks.findIndex((mark) => takes(mark) && mark.weight > 0);
  // Only a later mark takes hands away from an earlier one.
  const others = step.marks.slice(first + 1).filter((mark) => !takes(mark) && mark.weight > 0);
  const but = marksInWords(others, study.game);
  if (first < 0) return but && `all but ${but}`;
  return marksInWords(step.marks.filter(takes), study.game) + (but && `, but not ${but}`);
}

/** A position where there is one, as it is short. */
export function shortName({ question }: Study, seat: number): string {
  return question.positions[seat] || seatName(question, seat);
}

/** "bets 4.13", or for a summary, "bet 4.13". Until Python has played it, the size is as typed. */
export function moveInWords(study: Study, place: Place, bare = false): string {
  const typed = study.question.actions[place.action ?? -1];
  if (!typed) return study.stepAt(place)?.move === "check" ? "checks" : "goes on";
  const played = study.playedAt(place);
  const move = played?.move ?? typed.move;
  const amount = played
    ? played.amount && money(played.amount, study.question.currency)
    : typed.size;
  const sized = move === "bet" || move === "raise" || (move === "call" && !bare);
  const size = sized && amount ? `${move === "raise" ? " to" : ""} ${amount}` : "";
  return `${move}${bare ? "" : "s"}${size}${played?.all_in ? " (all in)" : ""}`;
}

/** "Button bets 4.13" */
export function stepTitle(study: Study, place: Place): string {
  return `${seatName(study.question, place.seat)} ${moveInWords(study, place)}`;
}

/** A sentence for each street, up to the point on screen. */
export function lineInWords(study: Study): string[] {
  return STREETS.filter((street) => !isAfter(street, study.street)).flatMap((street) => {
    const said = study.steps.flatMap((step) => {
      if (step.street !== street || study.isAhead(step)) return [];
      const hands = handsInWords(study, step);
      if (!hands && step.action === undefined) return [];
      return stepTitle(study, step) + (hands && ` with ${hands}`);
    });
    return said.length ? `${capitalised(street)}: ${said.join("; ")}` : [];
  });
}

/** Why a step's marks change nothing, if that is a fault. */
export function whySkipped(study: Study, place: Place): string | undefined {
  const result = study.resultAt(place);
  return result?.status === "empty" ? "No hand would be left." : result?.why || undefined;
}
