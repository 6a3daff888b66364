// Plays push/fold on shuffled decks, the obvious way. It shares no code with the solver: it has its
// own hand ranking, side pots, rake, ICM and bounties. It is JavaScript only because it needs
// millions of deals. In: a game and its play, as JSON. Out: what each class gained by playing in
// each spot.

import { readFileSync } from "node:fs";

const { game, play, deals } = JSON.parse(readFileSync(0, "utf8"));
const {
  stacks,
  blinds,
  ante = 0,
  prizes = [],
  bounties = [],
  paid_now = 0.5,
  opening: open,
  rake = { share: 0 },
} = game;
const others = game.others?.stacks ?? [];
const seats = [...stacks.keys()];
const [last, sum] = [seats.length - 1, (list) => list.reduce((a, b) => a + b, 0)];
const blind = (seat) => blinds[seat - last + 1] ?? 0;
const posted = stacks.map((stack, seat) => Math.min(stack, ante + blind(seat)));
const dead = Math.min(game.big_blind_ante ?? 0, stacks[last] - posted[last]);
const live = stacks.map((stack, seat) => stack - (seat === last ? dead : 0));

let state = 2463534242;
function random() {
  state = (state + 0x6d2b79f5) | 0;
  let t = Math.imul(state ^ (state >>> 15), state | 1);
  t ^= t + Math.imul(t ^ (t >>> 7), t | 61);
  return ((t ^ (t >>> 14)) >>> 0) / 2 ** 32;
}

const size = Uint8Array.from(
  { length: 1 << 13 },
  (_, ranks) => ranks.toString(2).split("1").length - 1,
);
function best(ranks, count) {
  let kept = ranks;
  while (size[kept] > count) kept &= kept - 1;
  return kept;
}

function straight(ranks) {
  const run = (ranks << 1) | (ranks >> 12);
  return 32 - Math.clz32(run & (run >> 1) & (run >> 2) & (run >> 3) & (run >> 4));
}

/** Seven cards, as the ranks held in each suit. */
function strength(a, b, c, d) {
  const made = (kind, first, rest = 0) => (kind << 26) | (first << 13) | rest;
  const [any, four] = [a | b | c | d, a & b & c & d];
  const two = (a & b) | (c & d) | ((a | b) & (c | d));
  const three = best((a & b & (c | d)) | (c & d & (a | b)), 1);
  const flush = size[a] > 4 ? a : size[b] > 4 ? b : size[c] > 4 ? c : size[d] > 4 ? d : 0;
  if (flush && straight(flush)) return made(8, straight(flush));
  if (four) return made(7, four, best(any ^ four, 1));
  if (three && two ^ three) return made(6, three, best(two ^ three, 1));
  if (flush) return made(5, best(flush, 5));
  if (straight(any)) return made(4, straight(any));
  if (three) return made(3, three, best(any ^ three, 2));
  const pairs = best(two, 2);
  return made(size[pairs], pairs, best(any ^ pairs, 5 - 2 * size[pairs]));
}

/** Goes through the sets of players who can finish above each place. */
function icm(chips) {
  const values = chips.map(() => 0);
  let above = new Map([[0, 1]]);
  for (const prize of prizes) {
    const next = new Map();
    for (const [done, chance] of above) {
      const left = [...chips.keys()].filter((at) => chips[at] > 0 && !(done & (1 << at)));
      const total = sum(left.map((at) => chips[at]));
      for (const at of left) {
        values[at] += (prize * chance * chips[at]) / total;
        next.set(
          done | (1 << at),
          (next.get(done | (1 << at)) ?? 0) + (chance * chips[at]) / total,
        );
      }
    }
    above = next;
  }
  return values;
}

function worth(chips, won) {
  if (prizes.length === 0) return chips;
  const all = [...chips, ...others];
  const [values, out] = [icm(all), seats.filter((seat) => chips[seat] === 0)];
  const unpaid = sum(bounties) + others.length * (game.others?.bounty ?? 0) - sum(won);
  for (const seat of out) {
    const place = all.length - out.filter((other) => stacks[other] <= stacks[seat]).length;
    const equals = out.filter((other) => stacks[other] === stacks[seat]).length;
    values[seat] = sum(prizes.slice(place, place + equals)) / equals;
  }
  return seats.map((seat) => values[seat] + won[seat] + (unpaid * chips[seat]) / sum(all));
}

const before = worth(
  stacks,
  stacks.map(() => 0),
);

/** `order` is 0 for a seat that has folded, and higher for a better hand. */
function settle(order, raised) {
  const put = seats.map((seat) => (order[seat] ? live[seat] : posted[seat]));
  if (raised && !order[open.seat]) put[open.seat] = ante + open.to;
  const [chips, won] = [seats.map((seat) => live[seat] - put[seat]), seats.map(() => 0)];
  const called = put.toSorted((a, b) => b - a)[1];
  const pot = dead + sum(put.map((stake) => Math.min(stake, called)));
  const sawFlop = order.filter(Boolean).length > 1;
  const kept = sawFlop ? 1 - Math.min(rake.share, (rake.cap ?? Infinity) / pot) : 1;
  let floor = 0;
  for (const level of [...new Set(put)].sort((a, b) => a - b)) {
    const paying = seats.filter((seat) => put[seat] >= level);
    const top = Math.max(...paying.map((seat) => order[seat]));
    const winners = paying.filter((seat) => order[seat] === top);
    const out = paying.filter((seat) => live[seat] === level && order[seat] < top);
    for (const winner of winners) {
      chips[winner] +=
        ((level - floor) * paying.length * (level > called ? 1 : kept)) / winners.length;
      if (level === Math.min(...put.filter((_, seat) => order[seat])))
        chips[winner] += (dead * kept) / winners.length;
      won[winner] += (paid_now * sum(out.map((seat) => bounties[seat] ?? 0))) / winners.length;
    }
    floor = level;
  }
  return worth(chips, won).map((value, seat) => value - before[seat]);
}

// The game as a tree. A leaf has the seats that are in, and remembers its endings.
const spots = {};
function grow(queue, after, folded, raised, first) {
  const [seat, ...rest] = queue;
  const staying = seats.filter((at) => !folded.includes(at));
  if (seat === undefined || staying.length === 1) return { staying, raised, endings: new Map() };
  const put = raised && seat === open.seat ? ante + open.to : posted[seat];
  const rivals = staying.filter((at) => at !== seat).map((at) => live[at]);
  if (put >= Math.min(live[seat], Math.max(...rivals)))
    return grow(rest, [...after, seat], folded, raised, first);
  const name = JSON.stringify([seat, after, raised]);
  const opens = first && seat === open?.seat;
  // For each half of the deals and each class: their count, the sum of the gains, and of their squares.
  spots[name] = new Float64Array(2 * 169 * 3);
  return {
    seat,
    opens,
    play: Float64Array.from(play[name]),
    sums: spots[name],
    folds: grow(rest, after, [...folded, seat], raised, first),
    plays: opens
      ? grow([...rest, seat], after, folded, true, false)
      : grow(rest, [...after, seat], folded, raised, false),
  };
}

const root = grow(seats, [], [], false, true);
const deck = Int32Array.from({ length: 52 }, (_, card) => card);
const [kinds, strengths, suits] = [new Int32Array(9), new Int32Array(9), new Int32Array(4)];

function strengthOf(seat) {
  if (!strengths[seat]) {
    suits.fill(0);
    for (let at = 0; at < 7; at++) {
      const card = deck[at < 5 ? at : at + 2 * seat];
      suits[card & 3] |= 1 << (card >> 2);
    }
    strengths[seat] = strength(suits[0], suits[1], suits[2], suits[3]);
  }
  return strengths[seat];
}

function placeOf(seat, staying) {
  let place = 1;
  for (const other of staying) if (other !== seat && strengthOf(other) < strengthOf(seat)) place++;
  return place;
}

function ending({ staying, raised, endings }) {
  let key = 0;
  for (const seat of staying) key = 10 * key + placeOf(seat, staying);
  if (!endings.has(key)) {
    endings.set(
      key,
      settle(
        seats.map((seat) => (staying.includes(seat) ? placeOf(seat, staying) : 0)),
        raised,
      ),
    );
  }
  return endings.get(key);
}

/** On the line that is really played, each choice is also tried the other way. */
function playOut(turn, half) {
  if (turn.endings) return ending(turn);
  const plays = random() < turn.play[kinds[turn.seat]];
  const gains = playOut(plays ? turn.plays : turn.folds, half);
  if (half >= 0 && !turn.opens) {
    const otherwise = playOut(plays ? turn.folds : turn.plays, -1)[turn.seat];
    const gain = (gains[turn.seat] - otherwise) * (plays ? 1 : -1);
    const at = 3 * (169 * half + kinds[turn.seat]);
    turn.sums[at] += 1;
    turn.sums[at + 1] += gain;
    turn.sums[at + 2] += gain * gain;
  }
  return gains;
}

const values = new Float64Array(seats.length);
for (let deal = 0; deal < deals; deal++) {
  for (let at = 0; at < 7 + 2 * last; at++) {
    const other = at + Math.floor(random() * (52 - at));
    const card = deck[other];
    deck[other] = deck[at];
    deck[at] = card;
  }
  for (const seat of seats) {
    const high = Math.max(deck[5 + 2 * seat], deck[6 + 2 * seat]);
    const low = Math.min(deck[5 + 2 * seat], deck[6 + 2 * seat]);
    const suited = (high & 3) === (low & 3);
    kinds[seat] = suited ? 13 * (high >> 2) + (low >> 2) : 13 * (low >> 2) + (high >> 2);
  }
  strengths.fill(0);
  const gains = playOut(root, deal & 1);
  for (const seat of seats) values[seat] += gains[seat] / deals;
}
console.log(
  JSON.stringify({ values, spots }, (_, value) =>
    value instanceof Float64Array ? [...value] : value,
  ),
);
