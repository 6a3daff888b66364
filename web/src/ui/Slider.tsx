import { useRef } from "preact/hooks";
import { type Place, useDrag } from "./drag";
import "./slider.css";

/** The width of a handle in slider.css, in pixels. */
const HANDLE = 20;

interface Props {
  /** One handle, or the two ends of a span. Values are in percent. */
  handles: readonly { name: string; value: number }[];
  min?: number;
  step?: number;
  /** The handles only show where things stand, and were not put there. */
  resting?: boolean;
  /** The moves of one drag share a `gesture`. */
  onSlide(value: number, handle: number, gesture: object): void;
}

/**
 * A slider that a vertical swipe scrolls past. A native one jumps to wherever a finger lands, so
 * here the native inputs serve only the keyboard and screen readers.
 */
export function Slider({ handles, min = 0, step = 1, resting, onSlide }: Props) {
  const track = useRef<HTMLDivElement>(null);
  const moving = useRef({ handle: 0 });
  const share = (value = min) => (value - min) / (100 - min);
  const [low, high] = [handles.at(-2)?.value, handles.at(-1)?.value];

  function valueAt({ x }: Place): number {
    const width = track.current?.clientWidth ?? 0;
    const along = Math.max(0, Math.min(1, (x * width - HANDLE / 2) / (width - HANDLE)));
    return Math.round((min + along * (100 - min)) / step) * step;
  }

  function onMove(at: Place) {
    const { handle } = moving.current;
    const value = valueAt(at);
    if (value !== handles[handle]?.value) onSlide(value, handle, moving.current);
  }

  function onBegin(at: Place) {
    // The lower handle must be taken hold of. A press anywhere else moves the upper one.
    const pixelsFrom = (value?: number) =>
      Math.abs(share(valueAt(at)) - share(value)) * (track.current?.clientWidth ?? 0);
    const lower = low !== undefined && pixelsFrom(low) < Math.min(HANDLE, pixelsFrom(high));
    moving.current = { handle: lower ? 0 : handles.length - 1 };
    onMove(at);
  }

  const onTap = (at: Place, target: Element) => target === track.current && onBegin(at);
  return (
    <div
      ref={track}
      class={resting ? "slider slider-resting" : "slider"}
      style={{ "--low": share(low), "--high": share(high) }}
      {...useDrag({ onBegin, onMove, onTap })}
    >
      {handles.map(({ name, value }, handle) => (
        <input
          key={name}
          type="range"
          max={100}
          {...{ min, step, value }}
          aria-label={name}
          aria-valuetext={`${value}%`}
          onFocus={() => {
            moving.current = { handle };
          }}
          onInput={({ currentTarget }) =>
            onSlide(currentTarget.valueAsNumber, handle, moving.current)
          }
        />
      ))}
    </div>
  );
}
