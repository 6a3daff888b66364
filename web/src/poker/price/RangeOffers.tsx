import type { Seated, SuggestedRange, VerdictReply } from "../../runtime/core";
import { Button, Inputs } from "../../ui";

interface Props {
  reply: VerdictReply;
  onTake(seat: number, range: SuggestedRange): void;
}

const ANY = { name: "Any hand", text: "random", takes: {} };

/** One tap puts an unknown hand, or one seen only in hindsight, on the range that its play suggests. */
export function RangeOffers({ reply, onTake }: Props) {
  const offered = ({ kind, suggested }: Seated, at: number) =>
    kind === "unknown" || (kind === "shown" && suggested && at !== reply.decides);
  const players = reply.pots ? [] : reply.players.filter(offered);
  if (players.length === 0) return null;
  return (
    <Inputs>
      <div class="row unless-locked">
        {players.map(({ seat, name, suggested = ANY }) => (
          <Button key={seat} class="small range-offer" onClick={() => onTake(seat, suggested)}>
            Put {name} on “{suggested.name}”
          </Button>
        ))}
      </div>
    </Inputs>
  );
}
