import { useState } from "preact/hooks";
import { Fold, GAMES, Notice } from "../../ui";
import { BrushTools, FULL_BRUSH } from "./Brush";
import type { Cell } from "./cells";
import { Exchange } from "./Exchange";
import { OmahaEditor } from "./OmahaEditor";
import { Painter, rangeLook } from "./Painter";
import { PercentSlider } from "./PercentSlider";
import { PresetChips } from "./PresetChips";
import { RangeFiles } from "./RangeFiles";
import { mayHideFault, Reading } from "./Reading";
import { StartingRanges } from "./StartingRanges";
import { ClearButton, Status } from "./Status";
import type { EditedRange } from "./useRange";
import "./editor.css";

/** A whole editor, to unfold beneath a field. */
export function RangeEditor(range: EditedRange) {
  const { label, game, known, reading, painting } = range;
  const [brush, setBrush] = useState(FULL_BRUSH);
  const twoCards = GAMES[game].hole === 2;
  const canvas = reading.error ? undefined : painting;
  const look = (cell: Cell) => ({ ...rangeLook(cell, painting.weights, known), dim: !canvas });
  return (
    <RangeFiles {...range}>
      <fieldset class="stack tight" aria-label={`Range of ${label}`}>
        {reading.error && <Reading {...range} />}
        {twoCards && (
          <>
            <div class="range-brush">
              <BrushTools brush={brush} onChange={setBrush} />
            </div>
            <Painter {...range} {...{ brush, canvas, look }} />
          </>
        )}
        {painting.failure && <Notice kind="error">{painting.failure}</Notice>}
        <Status {...range} />
        <div class="range-brush">
          <PercentSlider {...range} />
          <ClearButton {...range} />
        </div>
        {!reading.error && <Reading {...range} />}
        <StartingRanges {...range} onChoose={({ text }) => range.onChange(text)} />
        {twoCards ? <PresetChips {...{ game, brush, canvas }} /> : <OmahaEditor {...range} />}
        <Fold title="Paste, open, copy or save" forced={mayHideFault(range)}>
          <Exchange {...range} />
        </Fold>
      </fieldset>
    </RangeFiles>
  );
}
