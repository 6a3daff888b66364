import { RangeOffers } from "../../../poker/price/RangeOffers";
import { Verdict } from "../../../poker/price/Verdict";
import { useAnnounced } from "../../../state/Result";
import type { Parts } from "../parts";

/** The verdict and the price, to keep in sight beside the equity. */
export function ChipsHeadline({
  study: { question },
  chips: { answer, headline, onChange },
}: Parts) {
  const reply = answer.last?.reply;
  useAnnounced(answer.final && headline?.says);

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
            players: question.players.with(seat, text),
            actions: question.actions.map((action, at) =>
              takes[at] && !action.hands ? { ...action, hands: takes[at] } : action,
            ),
          })
        }
      />
    </div>
  );
}
