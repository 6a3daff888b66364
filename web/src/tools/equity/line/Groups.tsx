import { Result } from "../../../state/Result";
import { undoable } from "../../../state/undo";
import {
  Button,
  capitalised,
  Inputs,
  Notice,
  percent,
  plural,
  Segmented,
  seriesColor,
} from "../../../ui";
import type { Parts } from "../parts";
import { usePart } from "../replies";
import type { Study } from "../study";
import { Balance } from "./Balance";
import { MarkChips } from "./MarkChips";
import { GROUPS, type GroupName } from "./marks";
import { isAfter, isAt, type Step } from "./steps";
import { groupColor, groupLabel, stepTitle, whySkipped } from "./words";

const BRANCHES = { bets: "Goes on with the bets", checks: "With the checks" };

/** The hands of this street's actions in full, with the balance of a bet and what blocks it. */
export function Groups({ study }: Parts) {
  const { street, dealt, names } = study;
  const steps = study.steps.filter(
    (step) => step.marks.length > 0 && (step.street === street || isAfter(step.street, dealt)),
  );
  const balance = usePart(study.whole, "balance", study.request);
  return (
    <>
      {steps.map((step) => (
        <StepEditor key={`${step.seat} ${step.street} ${step.action}`} {...{ study, step }} />
      ))}
      <Result answer={balance}>
        {(bets) =>
          bets.some(Boolean) ? (
            bets.map((bet, seat) => bet && <Balance key={seat} {...bet} name={names[seat] ?? ""} />)
          ) : (
            <p class="muted small">
              {steps.length === 0 && `No hands are marked on the ${street}, so all of them go on. `}
              To split a bet, set the brush to Value bets or Bluffs. Then press classes under Holds,
              move a slider under Equity, or paint the grid. The bluffs are then weighed against the
              size of the bet, with the cards that block them.
            </p>
          )
        }
      </Result>
    </>
  );
}

function StepEditor({ study, step }: { study: Study; step: Step }) {
  const { question } = study;
  const result = study.resultAt(step);
  const isMarked = (name: string) => step.marks.some(({ group }) => group === name);
  const groups = (Object.keys(GROUPS) as GroupName[]).filter(
    (name) => isMarked(name) || result?.groups.some((group) => group.name === name),
  );
  const title = `${capitalised(step.street)}: ${stepTitle(study, step)}`;
  const skipped = whySkipped(study, step);

  function clear() {
    study.mark(step, () => []);
    undoable(`Cleared ${study.names[step.seat]}'s marks.`);
  }

  function branch(to: string) {
    const checks = to === "checks";
    study.change({
      line: question.line.map((one) => (isAt(one, step) ? { ...one, checks } : one)),
    });
  }

  return (
    <Inputs>
      <section
        class="stack tighter"
        aria-label={title}
        style={{ "--seat": seriesColor(step.seat) }}
      >
        <div class="row spread step-head">
          <h3 class="equity-name">{title}</h3>
          <Button class="quiet small" onClick={clear}>
            Clear the marks
          </Button>
        </div>
        {skipped && <Notice kind="warning">{skipped} So these marks are skipped.</Notice>}
        {result?.status === "waiting" && <Notice>These marks wait for the {step.street}.</Notice>}
        <ul class="step-groups">
          {groups.map((name) => (
            <Group key={name} {...{ study, step, name }} />
          ))}
        </ul>
        {step.action === undefined && isMarked("check") && (
          <Segmented
            label={`What goes on for ${study.names[step.seat]}`}
            hideLabel
            options={BRANCHES}
            value={step.move === "check" ? "checks" : "bets"}
            onChange={branch}
          />
        )}
      </section>
    </Inputs>
  );
}

function Group({ study, step, name }: { study: Study; step: Step; name: GroupName }) {
  const result = study.resultAt(step);
  const found = result?.groups.find((group) => group.name === name);
  const marks = step.marks.filter(({ group }) => group === name);
  return (
    <li style={{ "--group": groupColor(name) }} data-aside={!found?.goes_on || undefined}>
      <b>{groupLabel(name)}</b>
      <span class="row tighter">
        {marks.length === 0 && "The rest"}
        <MarkChips
          {...{ marks, game: study.game }}
          of={GROUPS[name].toLowerCase()}
          onRemove={(gone) =>
            study.mark(step, () => step.marks.filter((one) => !gone.includes(one)))
          }
        />
      </span>
      {found && ["applied", "empty"].includes(result?.status ?? "") && (
        <span class={study.line.reply ? "step-size" : "step-size stale"}>
          <b>{percent(found.share)}</b> {plural(found.weight, "combo")}
        </span>
      )}
    </li>
  );
}
