/** Marks that have no action yet, in a link: `line=2&step=2.flop/value/top_pair+/bluff/gutshot:50`. */

import { type Action, STREETS, type Street } from "../../../poker/hand/hand";
import { DamagedLink, damaged, type Link, type LinkValues } from "../../../state/link";
import { readMarks } from "./marks";
import { type Cursor, isAt, type Line, type Loose } from "./steps";

const VERSION = "2";
const STEP = /^(\d+)\.([a-z]+)(\.checks)?\/(.+)$/;

export function readLine(link: Link, seats: number, actions: readonly Action[]): Loose[] {
  link.expectVersion("line", VERSION, "line of play");
  for (const { hands = "" } of actions) if (!readMarks(hands)) throw damaged("step", hands);
  const line = link.all("step").map((text) => readStep(text, seats));
  const again = line.find((step) => line.find((one) => isAt(one, step)) !== step);
  if (again) throw new DamagedLink(`It gives player ${again.seat + 1} two ${again.street} steps.`);
  return line;
}

function readStep(text: string, seats: number): Loose {
  const [, player, streetName, checks, hands = ""] = STEP.exec(text.trim()) ?? [];
  const street = STREETS.find((name) => name === streetName);
  const seat = Number(player) - 1;
  if (!street || !(seat >= 0 && seat < seats) || !readMarks(hands)) throw damaged("step", text);
  return { seat, street, hands, checks: Boolean(checks) };
}

export function writeLine(line: readonly Loose[]): LinkValues {
  const step = line.map(
    ({ seat, street, hands, checks }) => `${seat + 1}.${street}${checks ? ".checks" : ""}/${hands}`,
  );
  return line.length ? { line: VERSION, step } : {};
}

const POINTS = ["", ...STREETS.flatMap((street) => [street, `${street}.start`])];

/** `on=flop.start`: the point on screen, where that is no action and not the end of the line. */
export function readOn(link: Link): Cursor | undefined {
  const [street, start] = link.choice("on", POINTS, "").split(".");
  return street ? { street: street as Street, start: Boolean(start) } : undefined;
}

export function writeOn({ on, at }: Line): LinkValues {
  return on && at === null ? { on: on.start ? `${on.street}.start` : on.street } : {};
}
