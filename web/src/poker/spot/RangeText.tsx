import { shortened } from "../../ui";

const LONGEST_SHOWN = 400;

/** A range as it was typed, with a place to break the line after each comma. */
export function RangeText({ text }: { text: string }) {
  const shown = shortened(text, LONGEST_SHOWN);
  return <>{shown.split(",").map((term, at) => (at ? [",", <wbr key={at} />, term] : term))}</>;
}
