import { ClassTable } from "../../poker/classes/ClassTable";
import {
  CLASS_NAMES,
  COMBINED,
  classOf,
  DRAWS,
  FIVE_CARD_HANDS,
  HOLE_CARD_HANDS,
  TEXTURES,
} from "../../poker/classes/names";
import type { Ticks } from "../../poker/classes/ticks";
import type { Answer } from "../../state/ask";
import { Result } from "../../state/Result";
import { type Column, DataTable, Fold, oneIn, percent, RunningAnswer, Section } from "../../ui";
import { mode } from "../../ui/mode";
import { CountButton } from "./FlopAnswer";
import type { FlopReply } from "./question";

interface Props {
  answer: Answer<FlopReply>;
  ticks: Ticks;
  onTicks(ticks: Ticks): void;
  onList(name: string): void;
}

/** Every class with its count, to tick or to list. */
export function FlopClasses({ answer, ticks, onTicks, onList }: Props) {
  const reply = answer.last?.reply;

  function figures(name: string) {
    if (!reply) return undefined;
    const share = reply.chances[name] ?? 0;
    const flops = reply.counts[name] ?? 0;
    const more = (
      <CountButton flops={flops} of={classOf(name).label} onClick={() => onList(name)} />
    );
    return { share, note: oneIn(share), more };
  }

  const table = (title: string, names: readonly string[]) => (
    <ClassTable
      {...{ title, names, figures, ticks, onTicks }}
      shareTitle="Chance"
      moreTitle="Flops"
      stale={!answer.reply}
    />
  );
  const made = (
    <div class="flop-tables">
      {table("All five cards", FIVE_CARD_HANDS)}
      {table("What your cards add", HOLE_CARD_HANDS)}
    </div>
  );
  const draws = (
    <div class="flop-tables">
      {table("Draws", DRAWS)}
      {table("Combined", COMBINED)}
    </div>
  );
  const textures = <div class="flop-tables">{table("The flop", TEXTURES)}</div>;

  if (mode.value.compact) {
    return (
      <div class="panel">
        <Fold title="All classes">{[made, draws, textures]}</Fold>
      </div>
    );
  }
  return (
    <div class="stack">
      <Section title="Made hands" hint="Tick classes to add them. Press a count for its flops" open>
        {made}
      </Section>
      <Section title="Draws" hint="A flop can give a made hand and several draws at once" open>
        {draws}
      </Section>
      <Section title="Board textures" hint="Paired, monotone, two-tone, rainbow, connected">
        {textures}
      </Section>
      <Section title="All counts" hint="One table to sort or export">
        <Result answer={answer}>
          {(shown) => (
            <DataTable
              caption="Flops by class"
              hideCaption
              columns={columns(shown)}
              rows={CLASS_NAMES}
              csv="flop-odds"
            />
          )}
        </Result>
      </Section>
      <RunningAnswer stale={!answer.reply}>
        {reply?.probability !== undefined && (
          <>
            Ticked <strong>{percent(reply.probability)}</strong> {oneIn(reply.probability)}
          </>
        )}
      </RunningAnswer>
    </div>
  );
}

function columns({ counts, chances }: FlopReply): Column<string>[] {
  const chance = (name: string) => chances[name] ?? 0;
  return [
    { title: "Class", value: (name) => classOf(name).label },
    { title: "Flops", value: (name) => counts[name] ?? 0, numeric: true },
    { title: "Chance", value: chance, show: (name) => percent(chance(name)), numeric: true },
    { title: "How often", value: (name) => oneIn(chance(name)), numeric: true },
  ];
}
