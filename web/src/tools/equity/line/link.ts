/** A line in a link: `line=1&step=2.flop/value/top_pair+/bluff/flush_draw,gutshot:50,@A5s`. */

import { DamagedLink, type Link, type LinkValues } from "../../../state/link";
import { quote } from "../../../ui";
import { type Line, type Mark, STREETS, type Step, stepAt } from "./steps";
import { GROUPS } from "./words";

const VERSION = "1";
const PLACE = /^(\d+)\.([a-z]+)(\.checks)?$/;
const MARK = /^(@?\w+\+?)(?::(\d+(?:\.\d+)?))?$/;

export function readLine(link: Link, seats: number): Line {
  if (link.text("line", VERSION) !== VERSION) {
    throw new DamagedLink("Its line of play is from a newer version of Card Odds.");
  }
  const line = link.all("step").map((text) => readStep(text, seats));
  const again = line.find((step) => stepAt(line, step) !== step);
  if (again) throw new DamagedLink(`It gives player ${again.seat + 1} two ${again.street} steps.`);
  return line;
}

function readStep(text: string, seats: number): Step {
  const damaged = () => new DamagedLink(`Its step ${quote(text)} was cut short or changed.`);
  const [place = "", ...parts] = text.trim().split("/");
  const [, player, streetName, checks] = PLACE.exec(place) ?? [];
  const street = STREETS.find((name) => name === streetName);
  const seat = Number(player) - 1;
  if (!street || !(seat >= 0 && seat < seats) || parts.length === 0) throw damaged();
  const marks: Mark[] = [];
  for (let at = 0; at < parts.length; at += 2) {
    const group = GROUPS.find((name) => name === parts[at]);
    for (const term of (parts[at + 1] ?? "").split(",")) {
      const [, rule, weight = "100"] = MARK.exec(term) ?? [];
      if (!group || !rule || Number(weight) > 100) throw damaged();
      marks.push({ group, rule, weight: Number(weight) });
    }
  }
  return { seat, street, marks, checks: Boolean(checks) };
}

export function writeLine(line: Line): LinkValues {
  return line.length ? { line: VERSION, step: line.map(writeStep) } : {};
}

function writeStep({ seat, street, marks, checks }: Step): string {
  const groups = GROUPS.flatMap((name) => {
    const terms = marks
      .filter(({ group }) => group === name)
      .map(({ rule, weight }) => (weight === 100 ? rule : `${rule}:${weight}`));
    return terms.length ? [name, terms.join()] : [];
  });
  return [`${seat + 1}.${street}${checks ? ".checks" : ""}`, ...groups].join("/");
}
