import { useEffect } from "preact/hooks";
import { announce } from "../../ui";
import type { Chips } from "./useChips";
import { Verdict } from "./Verdict";
import { allInSummary, callHeadline, type Headline, shoveHeadline } from "./words";

/** What the chips say, in a line or two, if there is an answer. */
export function headlineOf({ call, shove, allIn, names, hero }: Chips): Headline | undefined {
  if (call.last) {
    const { reply } = call.last;
    const others = reply.players.length > 2 ? "the others all stay in" : undefined;
    return callHeadline(reply, names, "", others);
  }
  if (shove.last) return shoveHeadline(shove.last.reply, names[hero] ?? "", names[1 - hero] ?? "");
  return allIn.last && { verdict: "even", says: allInSummary(allIn.last.reply, names), price: "" };
}

/** The verdict and the price, to keep in sight beside the equity. */
export function ChipsHeadline({ chips }: { chips: Chips }) {
  const answers = [chips.call, chips.shove, chips.allIn];
  const headline = headlineOf(chips);
  const final = answers.some((answer) => answer.final) ? headline?.says : undefined;
  useEffect(() => (final ? announce(final) : undefined), [final]);

  const error = answers.find((answer) => answer.error)?.error;
  const working = answers.some((answer) => answer.busy) && "Pricing…";
  const note = chips.wanted ?? (error ? `No price yet. ${chips.errorAt() ?? ""}` : working);
  if (!headline) return note ? <p class="verdict muted">{note}</p> : null;
  return (
    <div class={answers.some((answer) => answer.reply) ? undefined : "stale"}>
      <Verdict {...headline} />
    </div>
  );
}
