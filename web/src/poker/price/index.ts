/** Chips and prizes: their fields, their verdicts and the figures behind those. */

export { amount, money } from "./amounts";
export { BetFields } from "./BetFields";
export { CallReport } from "./CallReport";
export { ChipsHeadline, headlineOf } from "./ChipsHeadline";
export { ChipsView } from "./ChipsView";
export {
  hasChips,
  type Money,
  NO_MONEY,
  readMoney,
  seatName,
  withoutSeat,
  writeMoney,
} from "./money";
export { PotsReport } from "./PotsReport";
export { useChips } from "./useChips";
