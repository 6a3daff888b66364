import { useEffect } from "preact/hooks";
import { announce } from "../../ui";
import { RangeOffers } from "./RangeOffers";
import type { Chips } from "./useChips";
import { Verdict } from "./Verdict";
import { type Headline, headlineOf as headlineOfReply } from "./words";

/** What the chips say, in a line or two, if there is an answer. */
export function headlineOf({ answer, money }: Chips): Headline | undefined {
  return answer.last && headlineOfReply(answer.last.reply, money.currency);
}

/** The verdict and the price, to keep in sight beside the equity. */
export function ChipsHeadline({ chips }: { chips: Chips }) {
  const { answer, money, onChange } = chips;
  const [reply, headline] = [answer.last?.reply, headlineOf(chips)];
  const final = answer.final ? headline?.says : undefined;
  useEffect(() => (final ? announce(final) : undefined), [final]);

  if (answer.error) return <p class="verdict muted">No price yet. {answer.error.message}</p>;
  if (!reply) return answer.busy ? <p class="verdict muted">Pricing…</p> : null;
  if (!headline && !reply.wanted) return null;
  return (
    <div class={answer.reply ? "stack tight" : "stack tight stale"}>
      {headline ? <Verdict {...headline} /> : <p class="verdict muted">{reply.wanted}</p>}
      <RangeOffers
        reply={reply}
        onTake={(seat, { text, takes }) =>
          onChange({
            players: money.players.with(seat, text),
            actions: money.actions.map((action, at) =>
              takes[at] && !action.hands ? { ...action, hands: takes[at] } : action,
            ),
          })
        }
      />
    </div>
  );
}
