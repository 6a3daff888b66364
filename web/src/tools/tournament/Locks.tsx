import { HandField } from "../../poker/spot/HandField";
import type { SeatRange } from "../../runtime/core";
import { undoable } from "../../state/undo";
import { Button, Inputs, NumberField } from "../../ui";
import type { Asking, Question } from "./question";
import { seatName, spotWords } from "./words";

const USUAL_RAISE = "2bb";

/** Ways to fix the range on screen, starting from what it is now. */
export function LockButtons({ question, onChange, range }: Asking & { range: SeatRange }) {
  const { seat, after, raised, text: hands, locked } = range;
  const { locks, open, stacks } = question;
  if (locked) return null;
  const mayRaise = !open && after.length === 0 && seat < stacks.length - 1;
  return (
    <>
      <Button
        class="quiet small unless-locked"
        onClick={() => onChange({ locks: [...locks, { seat, after, raised, hands }] })}
      >
        Edit and lock
      </Button>
      {mayRaise && (
        <Button
          class="quiet small unless-locked"
          onClick={() => onChange({ open: { seat, to: USUAL_RAISE, hands } })}
        >
          Raise instead
        </Button>
      )}
    </>
  );
}

/** Every range that the user has fixed. They stay in sight in any spot, as all ranges answer them. */
export function Locks({ question, onChange, answer }: Asking) {
  const { locks, open } = question;
  if (locks.length === 0 && !open) return null;

  function unlock(what: string, change: Partial<Question>) {
    const run = () => {
      onChange(change);
      undoable(`Unlocked ${what}.`);
    };
    return (
      <Button class="quiet small" aria-label={`Unlock ${what}`} onClick={run}>
        Unlock
      </Button>
    );
  }

  return (
    <Inputs>
      <h3>Locked ranges, which the others answer</h3>
      {open && (
        <div class="stack tight tournament-open">
          <HandField
            label={`${seatName(question, open.seat)} raises first in with`}
            game="holdem"
            text={open.hands}
            onChange={(hands, gesture) => onChange({ open: { ...open, hands } }, gesture)}
            error={answer.errorFor("opening")}
            aside={unlock("the raise", { open: null, locks: locks.filter((lock) => !lock.raised) })}
          />
          <NumberField
            label="Raise to"
            value={open.to}
            onChange={(to) => onChange({ open: { ...open, to } })}
          />
        </div>
      )}
      {locks.map((lock, at) => {
        const label = `${seatName(question, lock.seat)} ${spotWords(question, lock)}`;
        return (
          <HandField
            key={label}
            label={label}
            game="holdem"
            text={lock.hands}
            onChange={(hands, gesture) =>
              onChange({ locks: locks.with(at, { ...lock, hands }) }, gesture)
            }
            error={answer.errorFor("locks", at)}
            aside={unlock(label, { locks: locks.toSpliced(at, 1) })}
          />
        );
      })}
    </Inputs>
  );
}
