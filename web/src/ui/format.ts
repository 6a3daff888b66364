/** Numbers as players read and type them. */

import type { Exact } from "../runtime/core";

const LONGEST_QUOTE = 60;
export const Z_95 = 1.959964;

/** A chance with two decimals. It is 100% or 0% only when the outcome is certain. */
export function percent(chance: number, uncertain = false): string {
  const text = (chance * 100).toFixed(2);
  // Strictly `true`, because `map(percent)` and chart formats pass an index here.
  const open = uncertain === true || (chance !== 0 && chance !== 1);
  if (open && text === "100.00") return ">99.99%";
  if (open && text === "0.00") return "<0.01%";
  return `${text}%`;
}

/** The fraction decides what is certain, since its float may round to 0 or 1. */
export function exactPercent({ fraction, float }: Exact): string {
  return percent(float, fraction !== "0/1" && fraction !== "1/1");
}

// `toLocaleString` makes a format for every call, which a table of figures can feel.
const COUNT = new Intl.NumberFormat("en-US", { maximumFractionDigits: 2 });
const DECIMALS: Intl.NumberFormat[] = [];

export function count(number: number | bigint): string {
  return COUNT.format(number);
}

export function decimal(number: number, digits = 2): string {
  DECIMALS[digits] ??= new Intl.NumberFormat("en-US", {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
  return DECIMALS[digits].format(number);
}

export function oneIn(chance: number): string {
  if (chance <= 0) return "never";
  if (chance >= 1) return "always";
  const tries = 1 / chance;
  if (tries < 1.005) return "nearly always";
  if (tries >= 1e15) return "under 1 in 10¹⁵";
  return `1 in ${decimal(tries, tries < 2 ? 2 : tries < 100 ? 1 : 0)}`;
}

/** The 95% margin of a simulated chance, in percentage points. */
export function margin(stderr: number): string {
  const points = stderr * Z_95 * 100;
  return `± ${points < 0.005 ? "<0.01" : points.toFixed(2)}`;
}

export function plural(number: number, one: string, many = `${one}s`): string {
  return `${count(number)} ${number === 1 ? one : many}`;
}

/** The user's text as a message shows it, cut short if it is long. */
export function quote(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? shortened(text, LONGEST_QUOTE - 1) : text}"`;
}

export function shortened(text: string, letters: number): string {
  return text.length > letters ? `${text.slice(0, letters)}…` : text;
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}

export const LIST = new Intl.ListFormat("en-GB");
/** Sorts texts as people do, with 2 before 10. */
export const inOrder = new Intl.Collator("en", { numeric: true }).compare;

/** A typed number for a request. Other text goes as it is, for Python to quote in its error. */
export function readNumber(typed: string): number | string | undefined {
  const text = typed.normalize("NFKC").replace("−", "-").trim();
  if (text === "") return undefined;
  const grouped = /^[+-]?[1-9]\d{0,2}([, '’_]\d{3})+(\.\d+)?$/.test(text);
  const plain = grouped ? text.replace(/[, '’_]/g, "") : text.replace(",", ".");
  if (!/^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain)) return typed;
  const number = Number(plain);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : typed;
}

/** A title as the name of a file, without its extension. */
export function fileName(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .slice(0, 60) ?? "card-odds"
  );
}
