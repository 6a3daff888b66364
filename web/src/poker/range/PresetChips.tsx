import { useAsk } from "../../state/ask";
import { Chip, GAMES, type GameName } from "../../ui";
import { type Brush, type Canvas, weightFor } from "./Brush";

interface Props {
  game: GameName;
  brush: Brush;
  canvas: Canvas | undefined;
}

export function PresetChips(props: Props) {
  return (
    <fieldset class="row tighter" aria-label="Presets">
      {presetsOf(props.game).map((preset) => (
        <PresetChip key={preset.name} {...props} {...preset} />
      ))}
    </fieldset>
  );
}

/** Paints its hands with the brush, or erases them if they all have its weight. */
function PresetChip({ name, text, game, brush, canvas }: Props & { name: string; text: string }) {
  const { reply } = useAsk({ ask: "range", text, game, detail: ["weights"] });
  const combos = Object.keys(reply?.weights ?? {});
  const weight = reply && canvas && weightFor(canvas, brush, combos);
  return (
    <Chip
      pressed={weight === 0}
      disabled={weight === undefined}
      onClick={() => canvas?.paint(combos, weight ?? 0)}
    >
      {name}
    </Chip>
  );
}

function presetsOf(game: GameName) {
  const low = Number(GAMES[game].ranks.at(-1));
  return [
    { name: "Pairs", text: `${low}${low}+` },
    { name: "Broadway", text: "TT+,AT+,KT+,QT+,JT" },
    { name: "Suited aces", text: `A${low}s+` },
    { name: "Suited connectors", text: `AKs-${low + 1}${low}s` },
    { name: "All", text: "random" },
  ];
}
