/** Finds cards' facts: those entered on this device, our own table's, and a pack's if need be. */

import type { CardFacts } from "../../../runtime/core";
import { askOnce, isError } from "../../../state/ask";
import type { Game } from "../question/lab";
import { type Loaded, loadPack } from "./load";
import { remembered } from "./remembered";

export type FactsByName = Record<string, CardFacts>;

/** `pack` is undefined if none was needed. */
export async function lookUp(
  game: Game,
  names: readonly string[],
): Promise<{ found: FactsByName; pack: Loaded | undefined }> {
  const cards = names.map((name) => ({ name }));
  const request = { ask: "card_facts", game, cards, known: remembered(game) } as const;
  let reply = await askOnce(request);
  const wanted = !isError(reply) && reply.wants_pack;
  const pack = wanted ? await loadPack(wanted) : undefined;
  if (typeof pack === "object") reply = await askOnce({ ...request, pack: pack.text });
  const rows = isError(reply) ? [] : reply.cards;
  const found = rows.flatMap(({ facts }, index) => (facts ? [[names[index], facts]] : []));
  return { found: Object.fromEntries(found), pack };
}

export async function lookUpAll(game: Game, names: readonly string[]): Promise<FactsByName> {
  return (await lookUp(game, names)).found;
}

export async function lookUpFacts(game: Game, name: string): Promise<CardFacts | undefined> {
  return Object.values(await lookUpAll(game, [name]))[0];
}
