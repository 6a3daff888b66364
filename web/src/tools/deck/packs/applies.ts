import { type CardFacts, FACTS } from "../../../runtime/core";

type Table = Partial<Record<keyof CardFacts, string[][]>>;

/** Whether the form has a field for a fact. One that is set always has, so that it can be cleared. */
export function applies(fact: keyof CardFacts, facts: CardFacts, brief = false): boolean {
  const table: Table = brief ? FACTS.askedFirst : FACTS.appliesTo;
  const given = Object.entries(facts).filter(([, value]) => value && `${value}`);
  const has = new Set([...(facts.types ?? []), ...given.map(([key]) => key)]);
  const holds = (word: string) =>
    word.startsWith("not ") ? !has.has(word.slice(4)) : has.has(word);
  const cases = table[fact];
  return cases !== undefined && (has.has(fact) || cases.some((words) => words.every(holds)));
}
