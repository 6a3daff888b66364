import { readNumber } from "../ui/format";

/** Of some seats, the first with the largest typed stack. One that is not given covers any bet. */
export function deepest(seats: readonly number[], stacks: readonly string[]): number {
  return seats.toSorted((one, other) => roughly(stacks[other]) - roughly(stacks[one]))[0] ?? 0;
}

function roughly(stack = ""): number {
  const number = readNumber(stack.replace(/[^\d.,]/g, ""));
  const scale = /k\W*(bb)?$/i.test(stack) ? 1e3 : /m\W*(bb)?$/i.test(stack) ? 1e6 : 1;
  return typeof number === "number" ? number * scale : Number.MAX_VALUE;
}
