import { useAsk, useHeld } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { mode, Segmented, ToolLayout } from "../../ui";
import { HeadsUpChart } from "./HeadsUpChart";
import { PrizeShares } from "./PrizeShares";
import { PushFold } from "./PushFold";
import { blindKeys, CODEC, icmRequest, tableKeys, VIEWS } from "./question";
import { TableInputs } from "./TableInputs";
import { caption } from "./words";
import "./tournament.css";

const INTROS = {
  icm: "What each stack is worth in prizes, by ICM.",
  pushfold: "When to go all in with a short stack, and when to call.",
  chart: "The largest stack at which each hand shoves or calls.",
};

export function TournamentTool() {
  const [question, onChange] = useQuestion(CODEC);
  const { view, you, playing, locks, open } = question;
  const blinds = blindKeys(question);
  const icm = useAsk(view === "icm" ? icmRequest(question) : null);
  const game = { ...tableKeys(question), ...blinds, locks, opening: open ?? undefined };
  const held = view === "pushfold" ? ({ open: "pushfold", ...game } as const) : null;
  const pushfold = useHeld(held, { ask: "spot", seat: you, playing, whole: mode.value.embedded });
  const chart = useAsk(view === "chart" ? { ask: "pushfold_chart", ...blinds } : null);
  const inputs = (
    <>
      <Segmented
        label="Question"
        hideLabel
        value={view}
        options={VIEWS}
        onChange={(view) => onChange({ view })}
      />
      <TableInputs {...{ question, onChange }} answer={{ icm, pushfold, chart }[view]} />
    </>
  );
  const results = {
    icm: <PrizeShares {...{ question, onChange }} answer={icm} />,
    pushfold: <PushFold {...{ question, onChange }} answer={pushfold} />,
    chart: <HeadsUpChart {...{ question, onChange }} answer={chart} />,
  };
  return (
    <div class="stack tournament">
      <ToolLayout
        title="Tournament"
        intro={INTROS[view]}
        caption={caption(question)}
        inputs={inputs}
        result={results[view]}
      />
    </div>
  );
}
