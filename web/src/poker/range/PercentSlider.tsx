import { useRef, useState } from "preact/hooks";
import { useAsk } from "../../state/ask";
import { count, type GameName } from "../../ui";
import type { History } from "./history";
import type { RangeReply } from "./reply";

interface Props {
  text: string;
  game: GameName;
  reply: RangeReply | undefined;
  history: History;
}

/** Top x% and x%-y%, with a handle at each end. */
export function PercentSlider({ text, game, reply, history }: Props) {
  const about = useAsk<RangeReply>({ ask: "range", text: "", game, detail: ["ordering"] });
  const [slid, setSlid] = useState<{ text: string; ends: [number, number] }>();
  const gesture = useRef({});
  const ends = slid?.text === text ? slid.ends : reply?.percent;
  // For any other range, the handle rests at its size.
  const [low, high] = ends ?? [0, Math.round(100 * (reply?.share ?? 0))];
  if (about.reply?.ordering === null) return null;

  function slide(low: number, high: number) {
    const text = low === 0 ? `${high}%` : `${low}%-${high}%`;
    setSlid({ text, ends: [low, high] });
    history.change(text, gesture.current);
  }

  function handle(name: string, value: number, move: (to: number) => void) {
    const begin = () => {
      gesture.current = {};
    };
    return (
      <input
        type="range"
        min={0}
        max={100}
        value={value}
        aria-label={name}
        aria-valuetext={`${value}%`}
        onPointerDown={begin}
        onFocus={begin}
        onInput={(event) => move(event.currentTarget.valueAsNumber)}
      />
    );
  }

  const title = !ends
    ? "Top hands"
    : low
      ? `${count(low)}% to ${count(high)}%`
      : `Top ${count(high)}%`;
  return (
    <fieldset class="range-percent">
      <legend class="small">
        <b>{title}</b> <span class="muted">{about.reply && `by ${about.reply.ordering}`}</span>
      </legend>
      <div
        class={`range-handles${ends ? "" : " range-resting"}${high < 5 ? " range-shut" : ""}`}
        style={{ "--low": low / 100, "--high": high / 100 }}
      >
        {handle("From top percent", low, (to) => slide(Math.min(to, high), high))}
        {handle("To top percent", high, (to) => slide(Math.min(to, low), to))}
      </div>
    </fieldset>
  );
}
