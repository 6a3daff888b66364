import { BetFields } from "../../../poker/price";
import { count, Icon, Inputs, Notice, percent, Segmented, seriesColor } from "../../../ui";
import type { Parts } from "../parts";
import type { Study } from "../study";
import { Balance } from "./Balance";
import { removeStep } from "./LineOfPlay";
import { type GroupName, isBet, isPainted, type Mark, type Step } from "./steps";
import { groupColor, markInWords, paintInWords, titled } from "./words";

const BRANCHES = [
  { value: "bets", label: "Goes on with the bets" },
  { value: "checks", label: "With the checks" },
] as const;

/** This street's steps in full, with the balance of a bet and what blocks it. */
export function Groups({ study, bench, chips }: Parts) {
  const { question, street } = study;
  const steps = question.line.filter(
    (step) => step.street === street || study.resultAt(step)?.status === "waiting",
  );
  const bets = (step: Step) => step.street === street && isBet(step);
  return (
    <>
      {steps.map((step) => (
        <StepEditor key={`${step.seat} ${step.street}`} {...{ study, step }} />
      ))}
      {!steps.some(bets) && (
        <p class="muted small">
          {steps.length === 0 && `Every hand goes on from the ${street}. `}
          To split a range, take the Value, Bluff or Check brush. Then press classes under Holds,
          move a slider under Equity, or paint the grid. Value and bluffs are then weighed against
          the size of the bet, with the cards that block them.
        </p>
      )}
      {steps.some(bets) && bench.narrow && (
        <Inputs>
          <BetFields chips={chips} />
        </Inputs>
      )}
      {steps.filter(bets).map((step) => (
        <Balance key={step.seat} {...{ study, step }} />
      ))}
    </>
  );
}

interface Props {
  study: Study;
  step: Step;
}

function StepEditor({ study, step }: Props) {
  const result = study.resultAt(step);
  const groups = result?.groups.map(({ name }) => name) ?? [];
  const title = `${study.names[step.seat]}, ${step.street}`;
  return (
    <Inputs>
      <section class="stack step" aria-label={title} style={{ "--seat": seriesColor(step.seat) }}>
        <div class="row step-head">
          <h3 class="equity-name">{title}</h3>
          <button type="button" class="button quiet small" onClick={() => removeStep(study, step)}>
            Remove the step
          </button>
        </div>
        {result?.status === "empty" && (
          <Notice kind="warning">No hand goes on, so this step is skipped.</Notice>
        )}
        {result?.status === "waiting" && <Notice>This step waits for the {step.street}.</Notice>}
        <ul class="step-groups">
          {groups.map((name) => (
            <Group key={name} {...{ study, step, name }} />
          ))}
        </ul>
        {groups.includes("check") && (
          <Segmented
            label={`What goes on for ${title}`}
            hideLabel
            options={BRANCHES}
            value={step.checks ? "checks" : "bets"}
            onChange={(branch) => study.changeStep(step, () => ({ checks: branch === "checks" }))}
          />
        )}
      </section>
    </Inputs>
  );
}

function Group({ study, step, name }: Props & { name: GroupName }) {
  const found = study.resultAt(step)?.groups.find((group) => group.name === name);
  const marks = step.marks.filter(({ group }) => group === name);
  const hands = marks.filter(isPainted);
  const chips: [string, Mark[]][] = marks
    .filter((mark) => !isPainted(mark))
    .map((mark) => [markInWords(mark, study.game), [mark]]);
  if (hands.length > 0) chips.push([paintInWords(hands), hands]);

  function remove({ currentTarget }: Event, gone: Mark[]) {
    // The pressed button is about to go, and the keyboard's place must not go with it.
    (currentTarget as Element)
      .closest<HTMLElement>("[role=tabpanel]")
      ?.focus({ preventScroll: true });
    study.changeStep(step, ({ marks }) => ({ marks: marks.filter((one) => !gone.includes(one)) }));
  }

  return (
    <li style={{ "--group": groupColor(name) }} data-aside={!found?.goes_on || undefined}>
      <b>{titled(name)}</b>
      <span class="row">
        {chips.length === 0 && "The rest"}
        {chips.map(([words, own]) => (
          <button
            key={words}
            type="button"
            class="chip"
            aria-label={`Remove ${words} from ${name}`}
            onClick={(event) => remove(event, own)}
          >
            {titled(words)}
            <Icon name="close" />
          </button>
        ))}
      </span>
      {found && (
        <span class={study.line.reply ? "step-size" : "step-size stale"}>
          <b>{percent(found.share)}</b> {count(found.weight)} combos
        </span>
      )}
    </li>
  );
}
