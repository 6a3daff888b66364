/** Finds cards' facts: on this device, in our table, in the site's pack, and last in a service. */

import { signal } from "@preact/signals";
import type { FoundCard } from "../../../runtime/core";
import { askOnce, isError } from "../../../state/ask";
import { undoable } from "../../../state/undo";
import { plural } from "../../../ui";
import { checkRequest } from "../knowledge";
import { ledBy, withFound } from "../question/edits";
import type { Game, Lab, LabProps } from "../question/lab";
import { loadPack } from "./load";
import { knownCards, remember } from "./remembered";
import { call, loadServices, looksUpAlways, serviceFor } from "./services";

/** How many look-ups are waiting for a service. */
export const looking = signal(0);
/** Why the last one fell short. */
export const trouble = signal<string | undefined>(undefined);
/** The names that a service has said it does not know, which it is not asked again. */
export const unheardOf = signal<ReadonlySet<string>>(new Set());

/** What can be found with nothing sent. */
export async function findAtHand(game: Game, names: readonly string[]) {
  const request = { ask: "card_search", game, names, known: knownCards(game) } as const;
  let [reply] = await Promise.all([askOnce(request), loadServices()]);
  const pack = !isError(reply) && reply.wants_pack && (await loadPack(reply.wants_pack));
  if (pack && typeof pack === "object") reply = await askOnce({ ...request, pack: pack.text });
  const { found = [], missing = [] } = isError(reply) ? {} : reply;
  return { found, missing, packFailed: pack === "failed" };
}

async function findOnline(game: Game, missing: readonly string[]): Promise<FoundCard[]> {
  const names = missing.filter((name) => !unheardOf.value.has(name));
  const [service, request] = [serviceFor(game), { ask: "card_search", game, names } as const];
  const planned = await askOnce(request);
  if (!service || isError(planned)) return [];
  const called = await call(service, planned.calls);
  const reply = await askOnce({ ...request, answers: called.answers });
  trouble.value = isError(reply) ? reply.error.message : called.trouble;
  if (isError(reply)) return [];
  if (!called.trouble) unheardOf.value = new Set([...unheardOf.value, ...reply.missing]);
  for (const { asked, name, facts } of reply.found) {
    remember(game, { name, facts, from: service.name, ...(asked !== name && { code: asked }) });
  }
  return reply.found;
}

interface Options {
  /** The user has pressed for this look-up. Otherwise names are sent only if they always may be. */
  pressed?: boolean;
  /** The change that this is part of. */
  gesture?: object;
}

/** Gives the deck's cards of these names their facts. */
export async function lookUp(
  game: Game,
  names: readonly string[],
  change: LabProps["change"],
  { pressed = false, gesture = {} }: Options = {},
): Promise<void> {
  if (names.length === 0) return;
  looking.value++;
  trouble.value = undefined;
  try {
    const { found, missing } = await findAtHand(game, names);
    if (pressed || looksUpAlways(game)) found.push(...(await findOnline(game, missing)));
    if (found.length === 0) return;
    let learned: Lab | undefined;
    change((now) => {
      learned = now.game === game ? withFound(now, found) : now;
      return learned;
    }, gesture);
    const moves = learned ? await commanderMoves(learned, names.length > 1) : [];
    for (const { name, leads } of moves) change((now) => ledBy(now, name, leads), gesture);
    const led = moves.map(({ words }) => ` ${words}`).join("");
    if (pressed || led) undoable(`Found ${found.length} of ${plural(names.length, "card")}.${led}`);
  } finally {
    looking.value--;
  }
}

/** Only facts can show that a guessed commander is none, or which end of a list is a likely one. */
async function commanderMoves(lab: Lab, guess: boolean) {
  const reply = await askOnce(checkRequest(lab));
  if (isError(reply)) return [];
  const name = guess && reply.likely_commander;
  if (name) return [{ name, leads: true, words: `The commander was taken to be ${name}.` }];
  return lab.cards
    .filter((card) => card.leader && card.guessed && reply.cannot_lead.includes(card.name))
    .map(({ name }) => ({
      name,
      leads: false,
      words: `${name} cannot be the commander, so it is shuffled in.`,
    }));
}
