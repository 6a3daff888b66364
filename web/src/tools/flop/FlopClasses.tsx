import { figureColumn } from "../../poker/spot/columns";
import type { ClassRow, FlopReply } from "../../runtime/core";
import { Result } from "../../state/Result";
import {
  type Column,
  DataTable,
  Fold,
  GAMES,
  margin,
  mode,
  oneIn,
  percent,
  RunningAnswer,
  Section,
  Z_95,
} from "../../ui";
import { ClassTable } from "./ClassTable";
import type { Asking } from "./question";
import { countsTitle } from "./words";

/** Every class with its count, to tick or to list. */
export function FlopClasses(props: Asking) {
  const { question, answer } = props;
  const reply = answer.last?.reply;
  const table = (title: string, section: ClassRow["section"]) => (
    <ClassTable {...props} {...{ title, section }} />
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
      {table(GAMES[question.game].hole === 2 ? "Combined" : "Blockers and combined", "combined")}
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
            Ticked <strong>{percent(reply.probability, Boolean(reply.trials))}</strong>{" "}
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
  const share = figureColumn("Chance", chance, (chance) => percent(chance, Boolean(stderrs)));
  if (stderrs) {
    const width = ({ name }: ClassRow) => Z_95 * (stderrs[name] ?? 0);
    return [label, share, figureColumn("Margin", width, (width) => margin(width / Z_95))];
  }
  return [
    label,
    { title: countsTitle(reply), value: ({ name }) => counts[name] ?? 0, numeric: true },
    share,
    { title: "How often", value: (row) => oneIn(chance(row)), numeric: true },
  ];
}
