import { useAsk } from "../../../state/ask";
import type { Study } from "../study";
import { STREETS, type Street } from "./steps";

interface Figure {
  equity: number;
  /** Only if it was simulated. */
  stderr: number | undefined;
  stale: boolean;
}

/** Every player's equity on each street that has been dealt, with the ranges of that street. */
export function useStreetEquities({ lineRequest, answer, street: shown, dealt }: Study) {
  // An earlier street has more cards to come, and may be too large to count exactly.
  const method = lineRequest.method === "exact" ? "auto" : lineRequest.method;
  const streets = useAsk(
    dealt === "preflop" ? null : { ...lineRequest, method, detail: ["equity"] },
    { after: answer },
  );

  function of(street: Street): Figure[] | undefined {
    if (STREETS.indexOf(street) > STREETS.indexOf(dealt)) return undefined;
    // A second simulation would differ a little from the headline.
    if (street === shown && answer.reply) {
      const { players, method } = answer.reply;
      const margin = (stderr: number) => (method === "simulation" ? stderr : undefined);
      return players.map(({ equity, stderr }) => ({
        equity,
        stderr: margin(stderr),
        stale: false,
      }));
    }
    const found = streets.last?.reply.streets.find((one) => one.street === street);
    const stale = !streets.reply || !answer.reply;
    return found?.equity?.map((equity, seat) => ({
      equity,
      stderr: found.stderr?.[seat] || undefined,
      stale,
    }));
  }

  return { answer: streets, of };
}
