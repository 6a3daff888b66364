/** In the first form of a line, paint beat every rule, and a hand went to the first of five groups. */

import type { Pairs } from "../upgrade";

// Today the later mark wins, so the weakest come first.
const GROUPS = ["keep", "check", "bluff", "value", "fold"];

export function upgradedLine(pairs: Pairs): Pairs {
  if (pairs.some(([key, version]) => key === "line" && version !== "1")) return pairs;
  return pairs.map(([key, text]) => {
    return [key, key === "step" ? upgradedStep(text) : key === "line" ? "2" : text];
  });
}

/** A damaged step stays as it is, for its error to quote. */
function upgradedStep(text: string): string {
  const [place, ...parts] = text.trim().split("/");
  const groups = parts.flatMap((name, at) => (at % 2 ? [] : { name, terms: parts[at + 1] }));
  if (groups.some(({ name, terms }) => !terms || !GROUPS.includes(name))) return text;
  const runs = [false, true].flatMap((painted) =>
    GROUPS.flatMap((name) => {
      const own = groups.flatMap((group) => (group.name === name && group.terms?.split(",")) || []);
      const terms = own.filter((term) => term.startsWith("@") === painted);
      return terms.length ? [name, terms.join()] : [];
    }),
  );
  return [place, ...runs].join("/");
}
