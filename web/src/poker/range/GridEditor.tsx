import type { ComponentChildren } from "preact";
import { type Answer, useAsk } from "../../state/ask";
import type { GameName } from "../../ui";
import type { History } from "./history";
import { Painter } from "./Painter";
import { type Painting, usePainting } from "./painting";
import { type Preset, presetsOf } from "./presets";
import type { RangeReply } from "./reply";

export interface EditorProps {
  label: string;
  text: string;
  game: GameName;
  known: readonly string[];
  reading: Answer<RangeReply>;
  history: History;
  /** The count, the slider and the notes, which every game has. */
  children: ComponentChildren;
}

/** The editor of a two-card range. */
export function GridEditor({ label, text, game, known, reading, history, children }: EditorProps) {
  const painting = usePainting(text, game, reading, history);
  const frozen = Boolean(reading.error);
  return (
    <>
      <Painter {...{ label, game, known, painting, frozen }} />
      {children}
      <fieldset class="row" aria-label="Presets">
        {presetsOf(game).map((preset) => (
          <PresetChip key={preset.name} {...{ preset, game, painting, frozen }} />
        ))}
        <button type="button" class="chip" onClick={() => history.change("random")}>
          All
        </button>
      </fieldset>
    </>
  );
}

interface ChipProps {
  preset: Preset;
  game: GameName;
  painting: Painting;
  frozen: boolean;
}

/** Adds its hands to the range, or takes them out if they are all in it. */
function PresetChip({ preset, game, painting, frozen }: ChipProps) {
  const { reply } = useAsk<RangeReply>({
    ask: "range",
    text: preset.text,
    game,
    detail: ["weights"],
  });
  const combos = Object.keys(reply?.weights ?? {});
  const held = combos.length > 0 && combos.every((combo) => painting.weights[combo] === 1);
  return (
    <button
      type="button"
      class="chip"
      aria-pressed={held}
      disabled={!reply || frozen}
      onClick={() => painting.paint(combos, held ? 0 : 1)}
    >
      {preset.name}
    </button>
  );
}
