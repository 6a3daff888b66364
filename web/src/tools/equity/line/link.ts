/** Marks that have no action yet, in a link: `line=2&step=2.flop/value/top_pair+/bluff/gutshot:50`. */

import { type Action, STREETS } from "../../../poker/hand/hand";
import { DamagedLink, type Link, type LinkValues } from "../../../state/link";
import { quote } from "../../../ui";
import { readMarks } from "./marks";
import { isAt, type Loose } from "./steps";

const VERSION = "2";
const STEP = /^(\d+)\.([a-z]+)(\.checks)?\/(.+)$/;

export function readLine(link: Link, seats: number, actions: readonly Action[]): Loose[] {
  if (link.text("line", VERSION) !== VERSION) {
    throw new DamagedLink("Its line of play is from a newer version of Card Odds.");
  }
  for (const { hands = "" } of actions) if (!readMarks(hands)) throw damaged(hands);
  const line = link.all("step").map((text) => readStep(text, seats));
  const again = line.find((step) => line.find((one) => isAt(one, step)) !== step);
  if (again) throw new DamagedLink(`It gives player ${again.seat + 1} two ${again.street} steps.`);
  return line;
}

function readStep(text: string, seats: number): Loose {
  const [, player, streetName, checks, hands = ""] = STEP.exec(text.trim()) ?? [];
  const street = STREETS.find((name) => name === streetName);
  const seat = Number(player) - 1;
  if (!street || !(seat >= 0 && seat < seats) || !readMarks(hands)) throw damaged(text);
  return { seat, street, hands, checks: Boolean(checks) };
}

function damaged(text: string): DamagedLink {
  return new DamagedLink(`Its step ${quote(text)} was cut short or changed.`);
}

export function writeLine(line: readonly Loose[]): LinkValues {
  const step = line.map(
    ({ seat, street, hands, checks }) => `${seat + 1}.${street}${checks ? ".checks" : ""}/${hands}`,
  );
  return line.length ? { line: VERSION, step } : {};
}
