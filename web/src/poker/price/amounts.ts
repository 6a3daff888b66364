/** Chips and prizes as players type and read them. */

import { count, decimal } from "../../ui";

/** Cents for most amounts, and two figures for one too small to show that way. */
function figures(size: number): string {
  if (size === 0 || size >= 0.1) return decimal(size);
  return size < 5e-7 ? decimal(0) : decimal(size, 1 - Math.floor(Math.log10(size)));
}

export function money(chips: number, currency = ""): string {
  const size = Math.abs(chips);
  const cents = Math.abs(size * 100 - Math.round(size * 100)) < 1e-6;
  const text = Number.isInteger(size) ? count(size) : cents ? decimal(size) : figures(size);
  return (chips < 0 && /[1-9]/.test(text) ? "−" : "") + currency + text;
}

/** A gain with its sign, and with its 95% margin if it was simulated. */
export function signed(gain: number, margin = 0, currency = ""): string {
  const text = figures(Math.abs(gain));
  const sign = /[1-9]/.test(text) ? (gain < 0 ? "−" : "+") : "";
  return sign + currency + text + plusMinus(margin);
}

export function plusMinus(margin: number): string {
  return margin > 0 ? ` ± ${figures(margin)}` : "";
}

/** A gain in the few characters that a cell of the grid holds. */
export function brief(gain: number): string {
  const size = Math.abs(gain);
  const text =
    size >= 999.5
      ? size.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 2 })
      : size.toFixed(size >= 9.95 ? 0 : size >= 0.995 ? 1 : 2).replace(/^0\./, ".");
  return /[1-9]/.test(text) ? (gain < 0 ? "−" : "") + text : "0";
}

export function ordinal(place: number): string {
  const endings = { one: "st", two: "nd", few: "rd" } as Record<string, string>;
  return `${place}${endings[new Intl.PluralRules("en", { type: "ordinal" }).select(place)] ?? "th"}`;
}
