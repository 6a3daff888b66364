/** The short texts that a link is made of: values joined by colons. */

import { DamagedLink } from "../../../state/link";
import { quote } from "../../../ui";
import { type Condition, HOWS, LAST_TURN } from "./lab";

// Inside a part, each of these is written as a tilde and its place here.
const MARKS = "~:,";

export function joined(parts: readonly (string | number)[], marks = /[~:]/g): string {
  return parts.map((part) => `${part}`.replace(marks, (m) => `~${MARKS.indexOf(m)}`)).join(":");
}

export function split(text: string): string[] {
  const restore = (_: string, place: string) => MARKS.charAt(Number(place));
  return text.split(":").map((part) => part.replace(/~([012])/g, restore));
}

export function damaged(text: string, what: string): never {
  throw new DamagedLink(`${quote(text)} is not ${what}.`);
}

export function readTurn(text: string): string {
  if (/^\d+$/.test(text) && Number(text) <= LAST_TURN) return `${Number(text)}`;
  throw new DamagedLink(`Its turn is ${quote(text)}, not a number from 0 to ${LAST_TURN}.`);
}

/** `min:3:Land,between:1:2:Ramp`. A condition's own deadline comes last: `min:1:One-drop:1`. */
export function writeWay(conditions: readonly Condition[]): string {
  const write = ({ how, count, upTo, tag, by }: Condition) =>
    joined([how, count, ...(how === "between" ? [upTo] : []), tag, ...(by ? [by] : [])], /[~:,]/g);
  return conditions.map(write).join(",");
}

export function readWay(text: string): Condition[] {
  return text.split(",").map((condition) => {
    const [word, count = "", ...rest] = split(condition);
    const how = HOWS.find((how) => how === word);
    const upTo = how === "between" ? rest.shift() : "";
    const [tag, by] = rest;
    if (how && upTo !== undefined && tag !== undefined && rest.length <= 2) {
      return { how, count, upTo, tag, by: by === undefined ? "" : readTurn(by) };
    }
    return damaged(condition, "a condition");
  });
}

/** An empty list is written as one blank, to tell it from a list that was left out. */
export function orBlank(items: string[]): string[] {
  return items.length > 0 ? items : [""];
}
