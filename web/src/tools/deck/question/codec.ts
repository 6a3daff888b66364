/** The whole of the lab's question in a link. What a link leaves out is as in its game's example. */

import { DamagedLink, type Link, type LinkValues } from "../../../state/link";
import type { Codec } from "../../../state/question";
import { count } from "../../../ui";
import { cardNamedIn, readCard, withDetails, writeCards } from "./cardKeys";
import {
  BOTTOMS,
  type Card,
  COUNTINGS,
  type Goal,
  KEEPINGS,
  type Lab,
  MOST_GOALS,
  MULLIGANS,
  RULE_NUMBERS,
  SEATS,
  type Seen,
  VIEW_TEXTS,
  type Ways,
} from "./lab";
import { damaged, joined, orBlank, readTurn, readWay, split, writeWay } from "./parts";
import { exampleOf, linkDefaults, PRESETS } from "./presets";

// Past what Python accepts, so that it can explain, yet few enough to draw at once.
const MOST_CARDS = 2_000;
const MOST_ITEMS = 500;
// More names than this make a list, even in a link that does not say so.
const LONGEST_SKETCH = 8;
// The first goal's keys are `goal`, `turn` and `name`; the second's are `goal2` and so on.
const SUFFIXES = Array.from({ length: MOST_GOALS }, (_, index) => (index ? `${index + 1}` : ""));

export const LAB_CODEC: Codec<Lab> = { example: exampleOf("magic"), read, write };

function write(lab: Lab): LinkValues {
  const goals = lab.goals.flatMap(({ name, ways, turn }, index) => [
    [`goal${SUFFIXES[index]}`, orBlank(ways.map(writeWay))],
    [`turn${SUFFIXES[index]}`, turn],
    [`name${SUFFIXES[index]}`, name || undefined],
  ]);
  return {
    game: lab.game,
    list: lab.listed ? 1 : undefined,
    ...writeCards(lab.cards, Boolean(lab.pinned)),
    pinned: lab.pinned || undefined,
    ...Object.fromEntries(goals),
    show: lab.chosen ? lab.chosen + 1 : undefined,
    counting: lab.counting,
    seat: lab.seat,
    keep: orBlank(lab.keep.map(writeWay)),
    keepfree: lab.keepFree.map(writeWay),
    keeping: lab.keeping === "rule" ? undefined : lab.keeping,
    bottom: lab.bottom === "fixed" ? undefined : lab.bottom,
    of: lab.of.tag || undefined,
    saw: lab.seen.map(({ held, gone, tag }) => joined([held, gone, tag])),
    hold: lab.holding.map(({ tag }) => tag),
    vary: lab.vary.map(({ least, most, tag }) => joined([least, most, tag])),
    ...Object.fromEntries(VIEW_TEXTS.map((key) => [key, lab[key] || undefined])),
    ...Object.fromEntries(RULE_NUMBERS.map((key) => [key, lab[key]])),
    mulligan: lab.mulligan,
  };
}

function read(link: Link): Lab {
  refuseTooMuch(link);
  const lab = linkDefaults(link.choice("game", PRESETS, "magic"));
  const own = link.all("card").length > 0;
  const plain = own ? link.all("card").filter(Boolean).map(readCard) : lab.cards;
  const pinned = link.text("pinned");
  const cards = withDetails(plain, link, Boolean(pinned));
  const listed = link.choice("list", ["0", "1"], "0") === "1" || cards.length > LONGEST_SKETCH;
  const { ways, turn } = lab.goals[0] as Goal;
  const goals = readGoals(link, turn, listed ? undefined : own ? [] : ways);
  const shown = goals.map((_, index) => `${index + 1}`);
  lab.hand2 = link.text("hand", lab.hand2);
  for (const key of [...RULE_NUMBERS, ...VIEW_TEXTS]) lab[key] = link.text(key, lab[key]);
  return {
    ...lab,
    listed,
    cards,
    pinned,
    goals,
    chosen: Number(link.choice("show", goals.length ? shown : ["1"], "1")) - 1,
    seat: link.choice("seat", SEATS, lab.seat),
    counting: link.choice("counting", COUNTINGS, lab.counting),
    mulligan: link.choice("mulligan", MULLIGANS, lab.mulligan),
    keep: readWays(link, "keep") ?? lab.keep,
    keepFree: readWays(link, "keepfree") ?? (readWays(link, "keep") ? [] : lab.keepFree),
    keeping: link.choice("keeping", KEEPINGS, lab.keeping),
    bottom: link.choice("bottom", BOTTOMS, lab.bottom),
    of: { tag: link.text("of") },
    seen: readSeen(link, cards),
    holding: link.all("hold").map((tag) => ({ tag })),
    vary: link.all("vary").map((text) => {
      const [least = "", most = "", tag = damaged(text, "a card to vary")] = split(text);
      return { least, most, tag };
    }),
  };
}

function refuseTooMuch(link: Link): void {
  const conditions = ["keep", "keepfree", ...SUFFIXES.map((n) => `goal${n}`)].flatMap((key) =>
    link.list(key),
  );
  const items = ["seen", "saw", "hold", "vary"].flatMap((key) => link.all(key));
  if (link.all("card").length > MOST_CARDS || conditions.length + items.length > MOST_ITEMS) {
    throw new DamagedLink(
      `It has over ${count(MOST_CARDS)} cards, or over ${MOST_ITEMS} conditions and cards seen.`,
    );
  }
}

function readWays(link: Link, key: string): Ways | undefined {
  const texts = link.all(key);
  return texts.length > 0 ? texts.filter(Boolean).map(readWay) : undefined;
}

function readGoals(link: Link, usualTurn: string, firstWays: Ways | undefined): Goal[] {
  return SUFFIXES.flatMap((suffix) => {
    const ways = readWays(link, `goal${suffix}`) ?? (suffix ? undefined : firstWays);
    if (!ways) return [];
    const turn = readTurn(link.text(`turn${suffix}`, usualTurn));
    return { name: link.text(`name${suffix}`), ways, turn };
  });
}

/** `saw` is `held:gone:tag`, and `seen` is `card:held:gone`. */
function readSeen(link: Link, cards: readonly Card[]): Seen[] {
  const what = "a count of cards seen";
  const byNumber = link.all("seen").map((text) => {
    const [, held = "", gone = damaged(text, what)] = split(text);
    return { held, gone, tag: cardNamedIn(text, cards).name };
  });
  const byTag = link.all("saw").map((text) => {
    const [held = "", gone = "", tag = damaged(text, what)] = split(text);
    return { held, gone, tag };
  });
  return [...byNumber, ...byTag];
}
