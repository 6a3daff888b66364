import type { SpotReply } from "../../runtime/core";
import { Button } from "../../ui";
import type { Asking } from "./question";
import { seatName } from "./words";

const DID = { "all in": "All in", "no choice": "All in", call: "Calls", raise: "Raises" };

/** The table in order of acting: a tap on a seat shows its range, and one beneath puts it in. */
export function SeatStrip({ question, onChange, answer }: Asking<SpotReply>) {
  const { stacks, you, playing, open } = question;
  const last = stacks.length - 1;
  // An opener acts again after everyone, unless a seat before it is in.
  const reopens = open?.seat === you && !playing.some((seat) => seat < you);

  function sit(seat: number) {
    const before = playing.filter((other) => other < seat);
    // The big blind has no turn if all fold, and a raise is there to be answered.
    const usual = open && open.seat < seat ? [open.seat] : seat === last ? [seat - 1] : [];
    onChange({ you: seat, playing: before.length > 0 ? before : usual });
  }

  function toggle(seat: number) {
    const others = playing.filter((other) => other !== seat);
    onChange({ playing: playing.includes(seat) ? others : [...others, seat].sort() });
  }

  return (
    <fieldset class="field no-picture">
      <legend class="field-head">Tap your seat, then who is in before you</legend>
      <div class="tournament-seats">
        {stacks.map((stack, seat) => {
          const [name, plays] = [seatName(question, seat), playing.includes(seat)];
          const did = answer.reply?.moves?.[seat] ?? (open?.seat === seat ? "raise" : "all in");
          const label = plays ? DID[did] : "Folds";
          const acted = seat < you || (reopens && seat > you);
          return (
            <div key={seat}>
              <Button aria-pressed={seat === you} onClick={() => sit(seat)}>
                <span>{name}</span> <span class="muted">{stack}</span>
              </Button>
              {acted && did !== "no choice" ? (
                <Button
                  class="tournament-did"
                  aria-label={`${name} ${label.toLowerCase()}`}
                  aria-pressed={plays}
                  onClick={() => toggle(seat)}
                >
                  {label}
                </Button>
              ) : (
                <span class="tournament-did muted">{seat === you ? "You" : acted && "All in"}</span>
              )}
            </div>
          );
        })}
      </div>
    </fieldset>
  );
}
