/** The classes of hands and flops as players say them. Python decides what is in each. */

interface HandClass {
  label: string;
  meaning?: string;
  /** It is a part of the class listed before it. */
  part?: boolean;
}

const CLASSES = {
  straight_flush: { label: "Straight flush" },
  quads: { label: "Quads" },
  full_house: { label: "Full house" },
  flush: { label: "Flush" },
  straight: { label: "Straight" },
  trips: { label: "Three of a kind" },
  two_pair: { label: "Any two pair" },
  pair: { label: "Any one pair" },
  high_card: { label: "High card" },

  set: { label: "Set", meaning: "A pocket pair and one on the board" },
  one_card_trips: { label: "Trips", meaning: "One hole card and a board pair" },
  both_paired: { label: "Two pair", meaning: "Both hole cards pair" },
  overpair: { label: "Overpair" },
  top_pair: { label: "Top pair" },
  top_pair_top_kicker: { label: "Top pair, top kicker", part: true },
  pocket_below_top: { label: "Pocket pair below top", meaning: "Above the second board rank" },
  middle_pair: { label: "Middle pair" },
  weak_pair: { label: "Weak pair", meaning: "Below the second board rank" },
  ace_high: { label: "Ace high" },
  no_pair: { label: "King high or less" },

  flush_draw: { label: "Flush draw" },
  nut_flush_draw: { label: "Nut flush draw", part: true },
  open_ended: { label: "Open-ender" },
  double_gutshot: { label: "Double gutshot" },
  gutshot: { label: "Gutshot" },
  overcards: { label: "Two overcards" },
  backdoor_flush_draw: { label: "Backdoor flush draw" },
  two_card_backdoor_flush_draw: { label: "Backdoor flush, both cards", part: true },
  backdoor_straight_draw: { label: "Backdoor straight draw" },

  flush_and_straight_draw: { label: "Flush and straight draw" },
  pair_and_flush_draw: { label: "Pair and flush draw" },
  pair_and_straight_draw: { label: "Pair and straight draw" },
  overcards_and_draw: { label: "Overcards and a draw" },
  nothing: { label: "Nothing", meaning: "No pair, flush draw or straight draw" },

  paired: { label: "Paired", meaning: "Two or three of one rank" },
  monotone: { label: "Monotone", meaning: "One suit" },
  two_tone: { label: "Two-tone", meaning: "Two suits" },
  rainbow: { label: "Rainbow", meaning: "Three suits" },
  connected: { label: "Connected", meaning: "A straight is possible" },
} satisfies Record<string, HandClass>;

type ClassName = keyof typeof CLASSES;

export const CLASS_NAMES: readonly string[] = Object.keys(CLASSES);

function span(first: ClassName, last: ClassName): readonly string[] {
  return CLASS_NAMES.slice(CLASS_NAMES.indexOf(first), CLASS_NAMES.indexOf(last) + 1);
}

export const FIVE_CARD_HANDS = span("straight_flush", "high_card");
export const HOLE_CARD_HANDS = span("set", "no_pair");
export const MADE_HANDS = [...span("straight_flush", "straight"), ...HOLE_CARD_HANDS];
export const DRAWS = span("flush_draw", "backdoor_straight_draw");
export const COMBINED = span("flush_and_straight_draw", "nothing");
export const TEXTURES = span("paired", "connected");

/** A name from a link may be unknown. It shows as written, beside Python's error. */
export function classOf(name: string): HandClass {
  return CLASS_NAMES.includes(name) ? CLASSES[name as ClassName] : { label: name };
}
