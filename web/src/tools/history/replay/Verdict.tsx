import { studyValues } from "../../../poker/hand/link";
import { money, signed } from "../../../poker/price/amounts";
import { RangeOffers } from "../../../poker/price/RangeOffers";
import { TERMS } from "../../../poker/price/Terms";
import { Verdict as Headline } from "../../../poker/price/Verdict";
import { Behind, VerdictFigures } from "../../../poker/price/VerdictFigures";
import { headlineOf } from "../../../poker/price/words";
import { figureColumn } from "../../../poker/spot/columns";
import { EquityResult } from "../../../poker/spot/EquityResult";
import type { HistoryPlayer, VerdictReply } from "../../../runtime/core";
import { linkTo } from "../../../state/link";
import { Result } from "../../../state/Result";
import { Button, capitalised, DataTable, Inputs, LIST, Notice, Segmented } from "../../../ui";
import { knownCards } from "../known";
import { Sharing } from "./Sharing";
import { deedOf, type Hand, type Moment } from "./steps";
import { TermsFold } from "./TermsFold";
import type { Replay } from "./useAnswers";

/** What a moment of the hand is worth: a call, the pots, the equity, or how it ended. */
export function Verdict(props: Replay) {
  const { hand, moment, question, answers, onChange } = props;
  const { asked, now, whole, verdict, equity } = answers;
  const { step, street, price } = moment;
  const isOver = step.at === "result";
  const isJudged = answers.isJudged && !isOver;
  const says = verdict.reply && headlineOf(verdict.reply, whole?.currency)?.says;
  // With no action to open on, the workbench would stand on the river.
  const on = whole?.at === null && !isOver ? street.street : [];
  return (
    <>
      <div class="row spread">
        <h3 class="history-moment">{isOver ? outcomeText(hand) : headingOf(hand, moment)}</h3>
        <div class="row unless-locked">
          {now && now.reviews.length > 0 && (
            <Button class="primary small" onClick={() => onChange({ review: "first" })}>
              Review my hand
            </Button>
          )}
          {now && whole && now.study.players.length > 1 && (
            <a
              class={now.reviews.length > 0 ? "button small" : "button primary small"}
              href={linkTo("equity", { ...studyValues(now.study, whole), on })}
            >
              Study this hand
            </a>
          )}
        </div>
      </div>
      {isOver && <Outcome hand={hand} />}
      {!now && !isOver && <Result answer={asked} />}
      {isJudged && (
        <Result answer={verdict} fields={TERMS}>
          {(reply) => <Judged {...props} reply={reply} />}
        </Result>
      )}
      {whole && isJudged && <TermsFold {...props} hand={whole} errorAt={verdict.errorFor} />}
      {now?.about === "equity" && street.boards.length > 1 && (
        <Inputs>
          <Segmented
            label="Equity on"
            hint={
              price && "Each board plays for part of the pot, so neither alone can price a call."
            }
            value={`${Math.min(Number(question.board), street.boards.length)}`}
            options={Object.fromEntries(street.boards.map((_, at) => [at + 1, `Board ${at + 1}`]))}
            onChange={(board) => onChange({ board })}
          />
        </Inputs>
      )}
      {equity && !isOver && (
        <EquityResult
          answer={equity}
          names={answers.names}
          sidePots={!isJudged && mayHaveSidePots(moment)}
        />
      )}
      {now?.about === "nothing" && !isOver && (
        <Notice>There is no equity to give at this moment.</Notice>
      )}
      <Sharing {...props} says={isOver ? outcomeText(hand) : says} />
    </>
  );
}

function mayHaveSidePots({ seats }: Moment): boolean {
  const live = [...seats.values()].filter(({ folded }) => !folded);
  return live.length > 2 && live.some(({ stack }) => stack === 0);
}

function headingOf({ currency }: Hand, { next, price, step, street }: Moment) {
  const name = capitalised(street.street);
  if (!next) return step.at === "end" ? `${name}: the betting is over` : name;
  if (!price) return `${name}: ${next.player} is to act`;
  const deed = deedOf(next.action === "call" ? { ...next, amount: 0 } : next, currency);
  return (
    <>
      {next.player} has {money(price.bet, currency)} to call
      {next.action !== "to_act" && <span class="muted">, and {deed}</span>}
    </>
  );
}

function Judged({ hand, question, answers, reply, onChange }: Replay & { reply: VerdictReply }) {
  const currency = answers.whole?.currency ?? "";
  const headline = headlineOf(reply, currency);
  const { ranges, callers } = question;
  const numberOf = (name: string | undefined) =>
    `${hand.players.findIndex((player) => player.name === name) + 1}`;
  const behind = reply.behind.map(({ name }) => ({ name, key: numberOf(name) }));
  return (
    <>
      {/* The figures below have the price. What is still wanted for a verdict stays. */}
      {headline && (
        <Headline {...headline} price={headline.verdict === "unjudged" ? headline.price : ""} />
      )}
      {reply.players.some(({ kind }) => kind === "named" || kind === "narrowed") && (
        <p class="muted small">A suggested range is rough and model-written, for 100 big blinds.</p>
      )}
      <RangeOffers
        reply={reply}
        onTake={(seat, { text }) =>
          onChange({ ranges: { ...ranges, [numberOf(answers.whole?.names[seat])]: text } })
        }
      />
      <VerdictFigures {...{ reply, currency }} />
      <Inputs>
        <Behind
          label="Players behind are taken to fold. Make one a caller:"
          players={behind.map((one) => ({ ...one, calls: callers.includes(one.key) }))}
          onToggle={(number, calls) =>
            onChange({
              callers: calls ? [...callers, number] : callers.filter((one) => one !== number),
            })
          }
        />
      </Inputs>
    </>
  );
}

/** The moment in one line, for a figure that stands without the table. */
export function captionOf({ hand: { players, known }, moment: { street, seats } }: Replay): string {
  const live = players.filter(({ name }) => !seats.get(name)?.folded);
  const who = live.map(({ name, position }) =>
    `${name} (${position}) ${knownCards(known, name)}`.trim(),
  );
  return `${`${capitalised(street.street)} ${street.boards.join(" and ")}`.trim()}: ${LIST.format(who)}`;
}

function outcomeText({ players, currency }: Hand): string {
  const wins = players.flatMap(({ name, won }) =>
    won ? `${name} wins ${money(won, currency)}` : [],
  );
  return wins.length > 0 ? `${LIST.format(wins)}.` : "Nobody takes the pot.";
}

function Outcome({ hand }: { hand: Hand }) {
  const { players, currency, rake, from_room: fromRoom } = hand;
  const chips = (net: number) => signed(net, 0, currency);
  const result = figureColumn("Result", ({ net }: HistoryPlayer) => net ?? 0, chips);
  return (
    <>
      <DataTable
        caption="Each player's result"
        hideCaption
        rows={players.filter(({ net, won }) => net || won)}
        columns={[
          { title: "Player", value: ({ name }) => name },
          { title: "Position", value: ({ position }) => position },
          result,
        ]}
      />
      <p class="muted small">
        {!hand.tournament && `Rake ${money(rake ?? 0, currency)}.`}
        {fromRoom ? ` From the room, in promotions and cash-outs: ${chips(fromRoom)}.` : ""}
      </p>
    </>
  );
}
