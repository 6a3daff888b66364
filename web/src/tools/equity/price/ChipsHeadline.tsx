import { withSeatAt } from "../../../poker/hand/hand";
import { RangeOffers } from "../../../poker/price/RangeOffers";
import { Verdict } from "../../../poker/price/Verdict";
import type { SuggestedRange } from "../../../runtime/core";
import { useAnnounced } from "../../../state/Result";
import type { Parts } from "../parts";

/** The verdict and the price, to keep in sight beside the equity. */
export function ChipsHeadline({
  study: { question, change },
  chips: { answer, headline, onChange },
}: Parts) {
  const reply = answer.last?.reply;
  useAnnounced(answer.final && headline?.says);

  /** A seat that held no cards joins the players. */
  function onTake(seat: number, { text, takes }: SuggestedRange) {
    const { players } = question;
    // Seats are numbered anew when a player joins or goes.
    if (answer.last?.request.players.length !== players.length) return;
    const actions = question.actions.map((action, at) =>
      takes[at] && !action.hands ? { ...action, hands: takes[at] } : action,
    );
    if (seat < players.length) return onChange({ players: players.with(seat, text), actions });
    const seated = withSeatAt({ ...question, actions }, seat, players.length);
    change({ ...seated, players: [...players, text] });
  }

  if (answer.error) return <p class="verdict muted">No price yet. {answer.error.message}</p>;
  if (!reply) return answer.busy ? <p class="verdict muted">Pricing…</p> : null;
  if (!headline && !reply.wanted) return null;
  return (
    <div class={answer.reply ? "stack tight" : "stack tight stale"}>
      {headline ? <Verdict {...headline} /> : <p class="verdict muted">{reply.wanted}</p>}
      <RangeOffers {...{ reply, onTake }} />
    </div>
  );
}
