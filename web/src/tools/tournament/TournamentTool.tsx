import { useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Segmented, ToolLayout } from "../../ui";
import { HeadsUpChart } from "./HeadsUpChart";
import { PrizeShares } from "./PrizeShares";
import { PushFold } from "./PushFold";
import { blindKeys, type Change, CODEC, type Question, tableKeys, VIEWS } from "./question";
import { TableInputs } from "./TableInputs";
import "./tournament.css";

const INTROS = {
  icm: "What each stack is worth in prizes, by ICM.",
  pushfold: "When to go all in with a short stack, and when to call.",
  chart: "The largest stack at which each hand shoves or calls.",
};

export function TournamentTool() {
  const [question, setQuestion] = useQuestion(CODEC);
  const { view } = question;
  const onChange: Change = (change) => setQuestion((now) => ({ ...now, ...change }));
  const [table, blinds] = [tableKeys(question), blindKeys(question)];
  const icm = useAsk(view === "icm" ? { ask: "icm", ...table } : null);
  const pushfold = useAsk(view === "pushfold" ? { ask: "pushfold", ...table, ...blinds } : null);
  const chart = useAsk(view === "chart" ? { ask: "pushfold_chart", ...blinds } : null);
  const inputs = (
    <>
      <Segmented
        label="Question"
        hideLabel
        value={view}
        options={Object.entries(VIEWS).map(([value, label]) => ({ value, label }))}
        onChange={(value) => onChange({ view: value as Question["view"] })}
      />
      <TableInputs {...{ question, onChange }} answer={{ icm, pushfold, chart }[view]} />
    </>
  );
  const results = {
    icm: <PrizeShares question={question} answer={icm} />,
    pushfold: <PushFold question={question} answer={pushfold} />,
    chart: <HeadsUpChart answer={chart} />,
  };
  return (
    <div class="stack tournament">
      <ToolLayout title="Tournament" intro={INTROS[view]} inputs={inputs} result={results[view]} />
    </div>
  );
}
