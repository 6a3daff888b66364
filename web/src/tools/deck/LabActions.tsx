import { Actions } from "../../sharing/Actions";
import { exactPercent } from "../../ui";
import type { Answers } from "./answers";
import { castingTable } from "./casting/words";
import { useLab } from "./context";
import type { Lab } from "./question/lab";
import { deckName, goalName, toHave } from "./question/words";
import { reportFigures } from "./report/figures";
import { prizeColumns, prizeRows } from "./report/Prized";
import { points, withMargin } from "./values";

/** Copy, save, export and embed. */
export function LabActions(props: { picture?: { current: Element | null } }) {
  const { lab, answers } = useLab();
  const table = () => resultOf(lab, answers);
  function text() {
    const result = table();
    const rows = result?.rows.map(([name, ...cells]) => `${name}: ${cells.join(", ")}`) ?? [];
    const heading = rows.length > 0 ? [`${result?.head.slice(1).join(", ")}:`] : [];
    return result && [result.title, ...result.notes, ...heading, ...rows].join("\n");
  }
  return <Actions name={deckName(lab)} text={text} table={table} {...props} />;
}

/** Every goal, the report's figures and the table of prizes or casting, once they are all in. */
function resultOf(lab: Lab, answers: Answers) {
  const { reply: report } = answers.report;
  const replies = answers.goals.map(({ reply }) => reply);
  if (!answers.main.reply || [...answers.goals, answers.casting].some(({ busy }) => busy))
    return undefined;
  const goals = lab.goals.flatMap((goal, index) => {
    const reply = replies[index];
    if (!reply) return [];
    const { probability, without_mulligan: plain, gain, caution } = reply;
    const name = goal.name || lab.goals.length > 1 ? `${goalName(goal, index)}: ` : "";
    return [
      `${name}${withMargin(probability)} ${toHave(lab, goal)}.`,
      plain &&
        gain &&
        `Without mulligans: ${withMargin(plain)} (${points(gain)} points with them).`,
      caution,
    ];
  });
  const figures = report ? reportFigures(lab, report) : [];
  const chosen = replies[lab.chosen];
  const method = chosen?.method === "simulation" ? "Simulated" : "Exact";
  const prized = prizeRows((chosen ?? report)?.prized ?? {});
  const casting = answers.casting.reply && castingTable(answers.casting.reply);
  const table =
    prized.length > 0
      ? {
          head: ["Card", ...prizeColumns(prized)],
          rows: prized.map(([name, chances]) => [name, ...chances.map(exactPercent)]),
          note: undefined,
        }
      : casting;
  return {
    title: deckName(lab),
    notes: [
      ...goals,
      ...figures.map(({ label, value, note }) => `${label}: ${value} (${note}).`),
      `${method}. ${(chosen ?? report)?.assumptions}`,
      table?.note,
    ].filter((line): line is string => Boolean(line)),
    head: table?.head ?? [],
    rows: table?.rows ?? [],
  };
}
