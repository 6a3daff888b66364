import { useState } from "preact/hooks";
import { useAsk } from "../../state/ask";
import { undoable } from "../../state/undo";
import { count, Slider } from "../../ui";
import type { EditedRange } from "./useRange";

/** Top x% and x%-y%, with a handle at each end. */
export function PercentSlider({ text, game, reading, onChange }: EditedRange) {
  const ordering = useAsk({ ask: "range", text: "", game, detail: ["ordering"] }).reply?.ordering;
  const [slid, setSlid] = useState<{ text: string; ends: number[] }>();
  const reply = reading.last?.reply;
  const ends = slid?.text === text ? slid.ends : reply?.percent;
  // For any other range, the handle rests at its size.
  const [low = 0, high = 0] = ends ?? [0, Math.round(100 * (reply?.share ?? 0))];
  if (ordering === null) return null;

  const isBuilt = !ends && text.trim() !== "";

  function onSlide(to: number, handle: number, gesture: object) {
    const ends = handle === 0 ? [Math.min(to, high), high] : [Math.min(to, low), to];
    const text = ends[0] === 0 ? `${ends[1]}%` : `${ends[0]}%-${ends[1]}%`;
    setSlid({ text, ends });
    onChange(text, gesture);
    if (isBuilt) undoable("Replaced the range with the top hands.");
  }

  const span = low ? `${count(low)}% to ${count(high)}%` : `Top ${count(high)}%`;
  const title = ends ? span : "Top hands";
  const name = ordering ? `${title} by ${ordering}` : title;
  const handles = [
    { name: "From top percent", value: low },
    { name: "To top percent", value: high },
  ];
  return (
    <fieldset class="slider-field range-percent" aria-label={name} title={name}>
      <span aria-hidden="true">{title}</span>
      <Slider {...{ handles, onSlide }} resting={!ends} />
    </fieldset>
  );
}
