import { labelOf, rowsOf, TEXTURES } from "../../poker/classes/rows";
import type { ClassRow, FlopReply } from "../../runtime/core";
import type { Answer } from "../../state/ask";
import { Result } from "../../state/Result";
import {
  type Column,
  DataTable,
  Fold,
  GAMES,
  type GameName,
  margin,
  oneIn,
  percent,
  RunningAnswer,
  Section,
  Z_95,
} from "../../ui";
import { mode } from "../../ui/mode";
import { ClassTable } from "./ClassTable";
import { CountButton } from "./CountButton";
import type { Ticks } from "./ticks";
import { countsTitle } from "./words";

interface Props {
  game: GameName;
  answer: Answer<FlopReply>;
  ticks: Ticks;
  onTicks(ticks: Ticks): void;
  onList(name: string): void;
}

/** Every class with its count, to tick or to list. */
export function FlopClasses({ game, answer, ticks, onTicks, onList }: Props) {
  const reply = answer.last?.reply;
  const sampled = Boolean(reply?.trials);

  function figures(name: string) {
    const [share, flops = 0] = [reply?.chances[name], reply?.counts[name]];
    if (share === undefined) return undefined;
    const more = sampled ? (
      margin(reply?.stderrs?.[name] ?? 0)
    ) : (
      <CountButton flops={flops} of={labelOf(name, game)} onClick={() => onList(name)} />
    );
    return { share, sampled, note: sampled && !share ? "not seen" : oneIn(share), more };
  }

  const table = (title: string, section: ClassRow["section"]) => (
    <ClassTable
      {...{ title, figures, ticks, onTicks }}
      rows={[...rowsOf(game), ...TEXTURES].filter((row) => row.section === section)}
      moreTitle={sampled ? "Margin" : reply ? countsTitle(reply) : "Flops"}
      stale={!answer.reply}
    />
  );
  const made = (
    <div class="flop-tables">
      {table("All five cards", "category")}
      {table("What your cards add", "made")}
    </div>
  );
  const draws = (
    <div class="flop-tables">
      {table("Draws", "draw")}
      {table(GAMES[game].hole === 2 ? "Combined" : "Blockers and combined", "combined")}
    </div>
  );
  const textures = <div class="flop-tables">{table("The flop", "texture")}</div>;

  if (mode.value.compact) {
    return (
      <div class="panel">
        <Fold title="All classes">{[made, draws, textures]}</Fold>
      </div>
    );
  }
  return (
    <div class="stack">
      <Section title="Made hands" hint="Tick classes to add them. Press a count for its flops">
        {made}
      </Section>
      <Section title="Draws" hint="A flop can give a made hand and several draws at once">
        {draws}
      </Section>
      <Section title="Board textures" hint="Suits, pairs, straights and the high card">
        {textures}
      </Section>
      <Section title="All counts" hint="One table to sort or export">
        <Result answer={answer}>
          {(shown) => (
            <DataTable
              caption="Flops by class"
              hideCaption
              columns={columns(shown)}
              rows={shown.rows}
              csv="flop-odds"
            />
          )}
        </Result>
      </Section>
      <RunningAnswer stale={!answer.reply}>
        {reply?.probability !== undefined && (
          <>
            Ticked <strong>{percent(reply.probability, sampled)}</strong>{" "}
            {reply.stderr === undefined ? oneIn(reply.probability) : margin(reply.stderr)}
          </>
        )}
      </RunningAnswer>
    </div>
  );
}

function columns(reply: FlopReply): Column<ClassRow>[] {
  const { counts, chances, stderrs } = reply;
  const chance = ({ name }: ClassRow) => chances[name] ?? 0;
  const label: Column<ClassRow> = { title: "Class", value: (row) => row.label };
  const share: Column<ClassRow> = {
    title: "Chance",
    value: chance,
    show: (row) => percent(chance(row), Boolean(stderrs)),
    numeric: true,
  };
  if (stderrs) {
    const stderr = ({ name }: ClassRow) => stderrs[name] ?? 0;
    const show = (row: ClassRow) => margin(stderr(row));
    return [
      label,
      share,
      { title: "Margin", value: (row) => Z_95 * stderr(row), show, numeric: true },
    ];
  }
  return [
    label,
    { title: countsTitle(reply), value: ({ name }) => counts[name] ?? 0, numeric: true },
    share,
    { title: "How often", value: (row) => oneIn(chance(row)), numeric: true },
  ];
}
