/** Chips and prizes: their fields, their verdicts and the figures behind those. */

export { money } from "./amounts";
export { BetFields } from "./BetFields";
export { ChipsHeadline, headlineOf } from "./ChipsHeadline";
export { ChipsView } from "./ChipsView";
export { hasChips, useChips } from "./useChips";
