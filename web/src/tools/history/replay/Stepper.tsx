import { useLayoutEffect } from "preact/hooks";
import { money } from "../../../poker/price/amounts";
import type { HistoryAction } from "../../../runtime/core";
import { LOOKING } from "../../../state/undo";
import { Button, capitalised, GAMES, mode, plural, Segmented } from "../../../ui";
import {
  actionsBefore,
  actionText,
  type Hand,
  isChoice,
  isSame,
  type Moment,
  stepBefore,
  stepsOf,
} from "./steps";
import type { Replay } from "./useAnswers";
import "./replay.css";

// These use the arrow keys themselves.
const TAKES_ARROWS =
  "input:not([type=checkbox]), textarea, select, dialog, .range-editor, .table-scroll, [role=tab], [role=grid], [role=slider]";

/** Steps through the hand, by its buttons or the arrow keys, or jumps to a street. */
export function Stepper({ hand, moment, onChange }: Replay) {
  const { step, street } = moment;
  const steps = stepsOf(hand);
  // Only the start of the hand can be missing from the steps.
  const place = steps.findIndex((one) => isSame(one, step));
  const [previous, next] = [steps[place - 1], steps[place + 1]];

  // Not after the paint, or a quick second key would step from where the first one did.
  useLayoutEffect(() => {
    function onKey(event: KeyboardEvent) {
      const to = { ArrowLeft: previous, ArrowRight: next }[event.key];
      const isPlain = !(event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented);
      if (!to || !isPlain || mode.value.locked) return;
      if ((event.target as Element).closest(TAKES_ARROWS)) return;
      event.preventDefault();
      onChange(to, LOOKING);
    }
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  });

  const button = (label: string, icon: "left" | "right", to: typeof next) => (
    <Button
      class="icon-only"
      icon={icon}
      aria-label={label}
      aria-disabled={!to}
      onClick={() => to && onChange(to, LOOKING)}
    />
  );
  return (
    <div class="history-stepper">
      {button("Step back", "left", previous)}
      <Segmented
        label="Street"
        hideLabel
        value={street.street}
        options={hand.streets.map(({ street }) => ({ value: street, label: capitalised(street) }))}
        onChange={(street) => onChange({ street, at: "" }, LOOKING)}
      />
      {button("Step forward", "right", next)}
      <p class="visually-hidden" role="status">
        {caption(hand, moment)}
      </p>
    </div>
  );
}

function caption({ currency }: Hand, { street, step, next }: Moment): string {
  const last = street.actions.slice(0, actionsBefore(street, step.at)).findLast(isChoice);
  const before = last ? actionText(last, currency) : capitalised(street.street);
  return `${before}. ${next ? `${next.player} is to act.` : ""}`;
}

function Antes({ actions, currency }: { actions: HistoryAction[]; currency: string }) {
  const antes = actions.filter(({ action }) => action === "ante");
  if (antes.length === 0) return null;
  const total = antes.reduce((sum, { amount }) => sum + amount, 0);
  return (
    <span>{`${plural(antes.length, "ante makes", "antes make")} ${money(Number(total.toFixed(6)), currency)}`}</span>
  );
}

/** The whole hand in words. Each choice leads to the moment before it. */
export function Betting({ hand, moment, onChange }: Replay) {
  const { site, id, game, title } = hand;
  return (
    <>
      <p class="muted small">
        <strong>{`${site} hand${id && ` #${id}`}`}</strong> {site === "PHH" && GAMES[game].label}{" "}
        {title}
      </p>
      <dl class="stack tight small history-betting" aria-label="Betting">
        {hand.streets.map((street) => (
          <div key={street.street}>
            <dt>{capitalised(street.street)}</dt>
            <dd>
              <Antes actions={street.actions} currency={hand.currency} />
              {street.actions.map((action, index) => {
                if (action.action === "ante") return null;
                const text = actionText(action, hand.currency);
                if (!isChoice(action)) return <span key={index}>{text}</span>;
                return (
                  <button
                    key={index}
                    type="button"
                    aria-current={action === moment.next}
                    onClick={() => onChange(stepBefore(street, action), LOOKING)}
                  >
                    {text}
                  </button>
                );
              })}
              {street.actions.length === 0 && <span>No betting</span>}
            </dd>
          </div>
        ))}
      </dl>
    </>
  );
}
