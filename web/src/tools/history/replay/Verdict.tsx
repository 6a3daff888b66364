import { CallReport, money, PotsReport } from "../../../poker/price";
import { signed } from "../../../poker/price/amounts";
import { callHeadline, LIST } from "../../../poker/price/words";
import { EquityResult } from "../../../poker/spot/EquityResult";
import { Result } from "../../../state/Result";
import { DataTable, Inputs, Notice, Segmented } from "../../../ui";
import type { Change, Question } from "../question";
import { type Moment, priceAt } from "./moment";
import { Sharing } from "./Sharing";
import { deedOf, type Hand } from "./steps";
import type { Answers } from "./useAnswers";

interface Props {
  hand: Hand;
  moment: Moment;
  question: Question;
  answers: Answers;
  onChange: Change;
}

/** What a moment of the hand is worth: a call, the pots, the equity, or how it ended. */
export function Verdict(props: Props) {
  const { hand, moment, question, answers, onChange } = props;
  const { call, allIn, equity, names } = answers;
  const { step, street, next } = moment;
  const { currency } = hand;
  const [price, proviso] = [priceAt(moment), provisoAt(moment)];
  const isOneBoard = street.boards.length === 1;
  const verdict = call.reply && callHeadline(call.reply, names, currency, proviso).says;
  const says = step.at === "result" ? outcomeText(hand) : verdict;
  return (
    <>
      {step.at === "result" && <Outcome hand={hand} />}
      {price && next && (
        <h3 class="history-moment">
          {next.player} has {money(price.bet, currency)} to call
          {next.action !== "to_act" && (
            <span class="muted">
              , and {deedOf(next.action === "call" ? { ...next, amount: 0 } : next, currency)}
            </span>
          )}
        </h3>
      )}
      {(call.last || call.busy) && (
        <Result answer={call}>
          {(reply) => <CallReport {...{ reply, names, currency, proviso }} />}
        </Result>
      )}
      {price && isOneBoard && <Callers {...props} />}
      {allIn.last && (
        <>
          <h3 class="history-moment">The betting is over. If no more is bet:</h3>
          <Result answer={allIn}>
            {(reply) => <PotsReport {...{ reply, names, currency }} />}
          </Result>
        </>
      )}
      {equity && !isOneBoard && (
        <Inputs>
          <Segmented
            label="Equity on"
            hint={
              price && "Each board plays for part of the pot, so neither alone can price a call."
            }
            value={`${street.boards.indexOf(moment.board) + 1}`}
            options={street.boards.map((_, at) => ({
              value: `${at + 1}`,
              label: `Board ${at + 1}`,
            }))}
            onChange={(board) => onChange({ board })}
          />
        </Inputs>
      )}
      {equity && (equity.last || !call.busy) && <EquityResult answer={equity} names={names} />}
      {!equity && step.at !== "result" && (
        <Notice>There is no equity to give at this moment.</Notice>
      )}
      <Sharing {...{ hand, moment, question, says, onChange }} reply={equity?.reply} />
    </>
  );
}

function provisoAt({ behind, players }: Moment): string | undefined {
  const group = (calls: boolean, verb: string) => {
    const some = behind.filter((one) => players.includes(one) === calls);
    if (some.length === 1) return `${some[0]?.name} ${verb}s`;
    if (calls) return some.length > 0 && `${LIST.format(some.map(({ name }) => name))} ${verb}`;
    const which = some.length === behind.length ? "" : "other ";
    return some.length > 0 && `the ${which}${some.length} players behind ${verb}`;
  };
  const parts = [group(true, "call"), group(false, "fold")].filter(Boolean);
  return parts.length > 0 ? `if ${parts.join(" and ")}` : undefined;
}

function Callers({ moment: { behind }, question: { callers }, onChange }: Props) {
  if (behind.length === 0) return null;
  const toggled = (number: string) =>
    callers.includes(number) ? callers.filter((one) => one !== number) : [...callers, number];
  return (
    <Inputs>
      <fieldset class="field">
        <legend class="field-head">Players behind are taken to fold. Make one a caller:</legend>
        <div class="row">
          {behind.map(({ name, number }) => (
            <button
              key={number}
              type="button"
              class="chip"
              aria-pressed={callers.includes(number)}
              onClick={() => onChange({ callers: toggled(number) })}
            >
              {name}
            </button>
          ))}
        </div>
      </fieldset>
    </Inputs>
  );
}

function outcomeText({ players, currency }: Hand): string {
  const wins = players.flatMap(({ name, won }) =>
    won ? `${name} wins ${money(won, currency)}` : [],
  );
  return wins.length > 0 ? `${LIST.format(wins)}.` : "Nobody takes the pot.";
}

function Outcome({ hand }: { hand: Hand }) {
  const { players, currency, rake, from_room: fromRoom } = hand;
  return (
    <>
      <h3 class="history-moment">{outcomeText(hand)}</h3>
      <DataTable
        caption="Each player's result"
        hideCaption
        rows={players.filter(({ net, won }) => net || won)}
        columns={[
          { title: "Player", value: ({ name }) => name },
          { title: "Position", value: ({ position }) => position },
          {
            title: "Result",
            numeric: true,
            value: ({ net }) => net ?? 0,
            show: ({ net }) => signed(net ?? 0, 0, currency),
          },
        ]}
      />
      <p class="muted small">
        Rake {money(rake ?? 0, currency)}.
        {fromRoom
          ? ` From the room, in promotions and cash-outs: ${signed(fromRoom, 0, currency)}.`
          : ""}
      </p>
    </>
  );
}
