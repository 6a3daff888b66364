/** Puts an imported list in the place of the deck, keeping all that still applies to it. */

import { quote } from "../../../ui";
import { withMentions } from "./edits";
import type { Card, Lab, Named, Ways } from "./lab";
import { exampleOf, isExample, rulesOf, UNASKED } from "./presets";
import { copiesIn, distinctTags, isUnknown, kindsOf, sameTag, someHave, tagsIn } from "./tags";
import { unknownNames } from "./unsettled";
import { conditionInWords, goalName, someNames } from "./words";

const MOST_NAMED = 6;

/** The new cards with the names, tags, effects and corrected facts that the player gave them. */
export function inheriting(lab: Lab, incoming: readonly Card[]): Card[] {
  if (isExample(lab)) return [...incoming];
  const left = new Set(lab.cards);
  const cards = incoming.map((card) => {
    const old = [...left].find((old) => isSame(old, card));
    if (!old) return card;
    left.delete(old);
    const ownName = old.source !== undefined && old.name !== old.source;
    const nameIsFree = !incoming.some((other) => other !== card && sameTag(other.name, old.name));
    return {
      ...card,
      name: ownName && nameIsFree ? old.name : card.name,
      tags: distinctTags([...card.tags, ...old.tags]),
      // The old facts may be corrections, so new ones only fill in a card that was hardly known.
      facts: isUnknown(old) ? (card.facts ?? old.facts) : old.facts,
      effect: old.effect,
      was: old.was,
    };
  });
  const pinned = [...left].filter(({ was, name }) => was?.copies && !cards.some(named(name)));
  return [...cards, ...pinned.map((card) => ({ ...card, copies: "0", side: 0, leader: false }))];
}

const named = (name: string) => (card: Card) => sameTag(card.name, name);

function isSame(old: Card, card: Card): boolean {
  const names = [card.name, card.source ?? card.name];
  return names.some((name) => sameTag(name, old.name) || sameTag(name, old.source ?? old.name));
}

export interface Imported {
  lab: Lab;
  /** A sentence for each thing that could not be kept. */
  dropped: string[];
}

/** `cards` come from `inheriting`, with their kinds. */
export function withList(old: Lab, cards: Card[], game: Lab["game"]): Imported {
  const list = { listed: true, cards, deck: `${copiesIn(cards)}` };
  if (isExample(old)) {
    const rules = game === old.game ? { ...old, ...UNASKED } : exampleOf(game);
    const keeping = rulesOf(game).keeping === "goal" && rulesOf(game);
    return { lab: { ...rules, ...keeping, ...list, bottom: "auto", goals: [] }, dropped: [] };
  }
  const successor = (card: Card) => cards.find((now) => isSame(card, now));
  // A passcode gets its name once a pack knows it, and what asked for the passcode follows.
  const follow = <T extends Named>(mention: T): T => {
    const card = old.cards.find(named(mention.tag));
    const now = card && !someHave(cards, mention.tag) && successor(card);
    return { ...mention, tag: now ? now.name : mention.tag, follows: undefined };
  };
  const rules = game === old.game ? keepingForGoal(old) : rulesOf(game);
  // Cards that are yet to be looked up may prove to be of the old deck's kinds.
  const awaited = unknownNames(cards).length > 0 ? old.cards.flatMap(kindsOf) : [];
  const { lab, dropped } = applicable(withMentions({ ...old, ...rules, ...list }, follow), awaited);
  const worked = (card: Card) => card.tags.length > 0 || card.effect || card.name !== card.source;
  const gone = old.cards.filter((card) => old.listed && worked(card) && !successor(card));
  if (gone.length > 0) {
    const names = someNames(
      gone.map((card) => card.name),
      MOST_NAMED,
    );
    dropped.unshift(`No longer in the list, so their tags and effects go too: ${names}.`);
  }
  return { lab, dropped };
}

/** A keep rule that only repeats the goal, or the example's, must not outlive it. */
function keepingForGoal(lab: Lab): Partial<Lab> {
  const repeats = [lab.goals[0], exampleOf(lab.game).goals[0]].some(
    (goal) =>
      `${goal?.ways.flat().map(conditionInWords)}` === `${lab.keep.flat().map(conditionInWords)}`,
  );
  const forGoal = rulesOf(lab.game).keeping === "goal" && lab.keeping === "rule" && repeats;
  return forGoal ? { keeping: "goal", keep: [] } : {};
}

/** The lab without what asks for a card or tag that it no longer has, and that is not `awaited`. */
function applicable(lab: Lab, awaited: readonly string[]): Imported {
  const dropped: string[] = [];
  const applies = ({ tag }: Named) => someHave(lab.cards, tag);
  const trimmed = (ways: Ways, owner: string, waiting = awaited): Ways => {
    const stays = (it: Named) => applies(it) || waiting.some((tag) => sameTag(tag, it.tag));
    const lost = ways.flat().filter((condition) => !stays(condition));
    const rest = ways.map((way) => way.filter(stays)).filter((way) => way.length > 0);
    const what = someNames(
      lost.map((condition) => quote(conditionInWords(condition))),
      MOST_NAMED,
    );
    if (what)
      dropped.push(`${owner} ${rest.length ? "loses" : "is dropped: no card meets"} ${what}.`);
    return rest;
  };
  const goals = lab.goals
    .map((goal, index) => ({ ...goal, ways: trimmed(goal.ways, goalName(goal, index)) }))
    .filter(({ ways }) => ways.length > 0);
  // The game's own rule waits for its lands or Basics to be named.
  const usual = rulesOf(lab.game).keep;
  const keep = trimmed(lab.keep, "Your keep rule", [...awaited, ...tagsIn(usual)]);
  const cards = lab.cards.map((card) => {
    if (card.effect?.kind !== "fetch" || applies(card.effect)) return card;
    dropped.push(
      `${card.name} no longer fetches ${card.effect.tag}: no card has that name or tag.`,
    );
    return { ...card, effect: undefined };
  });
  const asked = [lab.of, ...lab.seen, ...lab.holding, ...lab.vary];
  const unasked = distinctTags(asked.filter((it) => !applies(it)).map(({ tag }) => tag));
  if (unasked.length > 0)
    dropped.push(`Left out of hands and searches: ${someNames(unasked, MOST_NAMED)}.`);
  return {
    dropped,
    lab: {
      ...lab,
      cards,
      goals,
      chosen: goals.length === lab.goals.length ? lab.chosen : 0,
      ...(keep.length > 0 || lab.keep.length === 0
        ? { keep }
        : { keep: usual, keeping: rulesOf(lab.game).keeping }),
      of: applies(lab.of) ? lab.of : { tag: "" },
      seen: lab.seen.filter(applies),
      holding: lab.holding.filter(applies),
      vary: lab.vary.filter(applies),
    },
  };
}
