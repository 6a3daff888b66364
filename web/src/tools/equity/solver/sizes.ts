/** A tree's sizes as they were typed. In a link: `size=turn:bet:33%,75%&size=river.2:raise:3x`. */

import type { AsTyped, SizeKeys } from "../../../runtime/core";
import { byKey, byPart, damaged, type Link, type LinkValues } from "../../../state/link";
import { readNumber } from "../../../ui";

export const SOLVED_STREETS = ["flop", "turn", "river"] as const;
export const KINDS = ["bet", "raise"] as const;

export type SolvedStreet = (typeof SOLVED_STREETS)[number];
export type Lists = Record<(typeof KINDS)[number], string>;

export interface Sizes {
  /** For both players, or for the first to act and the second. */
  streets: Partial<Record<SolvedStreet, Lists[]>>;
  leads: boolean;
  raises: string;
  all_in_within: string;
  all_in_up_to: string;
}

const LIMITS = { raises: "raises", allin: "all_in_within", allinmost: "all_in_up_to" } as const;
const SIZE = /^(flop|turn|river)(?:\.([12]))?:(bet|raise):(.*)$/s;

export const noLists = (): Lists => ({ bet: "", raise: "" });

/** A plan's sizes, to be edited. */
export function asTyped(given: SizeKeys): Sizes {
  const text = (list: unknown) => [list ?? []].flat().join(", ");
  const streets = SOLVED_STREETS.filter((street) => given[street]).map((street) => [
    street,
    [given[street] ?? []].flat().map((own) => ({ bet: text(own.bet), raise: text(own.raise) })),
  ]);
  return {
    streets: Object.fromEntries(streets),
    leads: given.leads ?? true,
    ...byPart(LIMITS, (_, part) => text(given[part])),
  };
}

export function sizeKeys({ streets, leads, ...typed }: Sizes): AsTyped<SizeKeys> {
  const lists = Object.entries(streets).map(([name, own]) => [name, own[1] ? own : own[0]]);
  const numbers = Object.entries(typed).map(([key, text]) => [key, readNumber(text)]);
  return { ...Object.fromEntries([...lists, ...numbers]), leads };
}

export function readSizes(link: Link): Sizes | undefined {
  const streets: Sizes["streets"] = {};
  for (const text of link.all("size")) {
    const [, street, player, kind, list = ""] = SIZE.exec(text) ?? [];
    if (!street) throw damaged("size", text);
    const [first = noLists(), second = player ? { ...first } : undefined] =
      streets[street as SolvedStreet] ?? [];
    const both = second ? [first, second] : [first];
    streets[street as SolvedStreet] = both.map((own, at) =>
      !player || Number(player) === at + 1 ? { ...own, [`${kind}`]: list } : own,
    );
  }
  if (Object.keys(streets).length === 0) return undefined;
  const leads = link.choice("leads", ["yes", "no"], "yes") === "yes";
  return { streets, leads, ...byPart(LIMITS, (key) => link.text(key)) };
}

export function writeSizes(sizes: Sizes): LinkValues {
  const size = Object.entries(sizes.streets).flatMap(([street, both]) =>
    both.flatMap((own, at) =>
      KINDS.map((kind) => `${street}${both[1] ? `.${at + 1}` : ""}:${kind}:${own[kind]}`),
    ),
  );
  return { size, leads: sizes.leads ? [] : "no", ...byKey(LIMITS, (part) => sizes[part] || []) };
}
