import { useAsk } from "../../state/ask";
import type { GameName } from "../../ui";
import { Chip } from "../../ui";
import { type Brush, type Canvas, weightFor } from "./Brush";
import { type Preset, presetsOf } from "./presets";

interface Props {
  game: GameName;
  brush: Brush;
  canvas: Canvas | undefined;
}

export function PresetChips(props: Props) {
  return (
    <fieldset class="row range-presets" aria-label="Presets">
      {presetsOf(props.game).map((preset) => (
        <PresetChip key={preset.name} {...props} preset={preset} />
      ))}
    </fieldset>
  );
}

/** Paints its hands with the brush, or erases them if they all have its weight. */
function PresetChip({ preset, game, brush, canvas }: Props & { preset: Preset }) {
  const { reply } = useAsk({ ask: "range", text: preset.text, game, detail: ["weights"] });
  const combos = Object.keys(reply?.weights ?? {});
  const weight = reply && canvas && weightFor(canvas, brush, combos);
  return (
    <Chip
      pressed={weight === 0}
      disabled={weight === undefined}
      onClick={() => canvas?.paint(combos, weight ?? 0)}
    >
      {preset.name}
    </Chip>
  );
}
