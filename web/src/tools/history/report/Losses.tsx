import { useMemo } from "preact/hooks";
import { signed } from "../../../poker/price/amounts";
import { Button, Cards } from "../../../ui";
import { knownCards } from "../known";
import type { HandsProps } from "./HandTable";

const SHOWN = 3;

/** The hands that a player studies first. */
export function Losses({ rows, unit, currency, onOpen }: HandsProps & { currency: string }) {
  const worst = useMemo(
    () =>
      rows
        .filter((row) => row.unit === unit && (row.net ?? 0) < 0)
        .sort((a, b) => (a.net ?? 0) - (b.net ?? 0))
        .slice(0, SHOWN),
    [rows, unit],
  );
  if (worst.length === 0) return null;
  return (
    <fieldset class="row history-losses">
      <legend>{worst.length > 1 ? "Replay a big loss" : "Replay the loss"}</legend>
      {worst.map((row) => (
        <Button key={row.key} class="small" onClick={() => onOpen(row)}>
          {signed(row.net ?? 0, 0, currency)}
          <Cards cards={knownCards(row.known, row.hero ?? "")} size="small" />
        </Button>
      ))}
    </fieldset>
  );
}
