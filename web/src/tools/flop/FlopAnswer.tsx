import { classOf, FIVE_CARD_HANDS } from "../../poker/classes/names";
import { type Ticks, ticksInWords, wanted } from "../../poker/classes/ticks";
import type { Request } from "../../state/ask";
import {
  BarChart,
  BigFigure,
  count,
  decimal,
  Figures,
  Notice,
  oneIn,
  percent,
  plural,
} from "../../ui";
import { type FlopReply, ticksOf } from "./question";

interface Props {
  reply: FlopReply;
  request: Request;
  onList(name: string): void;
}

export function FlopAnswer(props: Props) {
  const { reply } = props;
  return (
    <>
      {reply.probability === undefined ? <AllFlops {...props} /> : <Matching {...props} />}
      <p class="muted small">
        Exact: every flop was counted
        {reply.combos > 1 && `, once for each of the ${count(reply.combos)} combos, by its weight`}.
      </p>
      {reply.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
    </>
  );
}

function AllFlops({ reply }: Props) {
  return (
    <>
      <BigFigure
        value={count(reply.flops)}
        label="flops. Tick classes below for the chance of any of them."
      />
      <BarChart
        title="The five cards after the flop"
        labelTitle="Made hand"
        valueTitle="Chance"
        bars={FIVE_CARD_HANDS.map((name) => bar(reply, name))}
      />
    </>
  );
}

function Matching({ reply, request, onList }: Props) {
  const { probability = 0, matching = 0, flops } = reply;
  const ticks = ticksOf(request);
  const names = wanted(ticks);
  const together = { label: "As ticked", value: probability, marked: true };
  return (
    <>
      <BigFigure value={percent(probability)} label={`to flop: ${ticksInWords(ticks)}`} />
      <Figures
        items={[
          {
            label: "Flops",
            value: (
              <CountButton
                flops={matching}
                of="the ticked classes"
                onClick={() => onList("matching")}
              />
            ),
            note: `of ${count(flops)}`,
          },
          { label: "How often", value: oneIn(probability) },
          { label: "Odds against", value: toOne(reply.odds_against) },
        ]}
      />
      {names.length > 1 && (
        <BarChart
          title="Each class alone, then as ticked: no flop counts twice"
          labelTitle="Class"
          valueTitle="Chance"
          bars={[...names.map((name) => bar(reply, name)), together]}
        />
      )}
    </>
  );
}

function bar(reply: FlopReply, name: string) {
  return { label: classOf(name).label, value: reply.chances[name] ?? 0 };
}

/** A count that opens the list of its flops. */
export function CountButton(props: { flops: number; of: string; onClick(): void }) {
  if (props.flops === 0) return <>0</>;
  return (
    <button type="button" class="flop-count" title="List these flops" onClick={props.onClick}>
      {props.flops < 0.005
        ? "<0.01"
        : count(props.flops < 1000 ? props.flops : Math.round(props.flops))}
      <span class="visually-hidden"> flops of {props.of}: list them</span>
    </button>
  );
}

/** Odds such as "8.2 to 1". There are none for what never happens, or what is free. */
export function toOne(odds: number | null | undefined): string {
  if (odds === null || odds === undefined) return "–";
  if (odds > 0 && odds < 0.995) return `1 to ${decimal(1 / odds, odds > 0.01 ? 1 : 0)}`;
  return `${decimal(odds, odds === 0 || odds >= 100 ? 0 : 1)} to 1`;
}

export function flopInWords(reply: FlopReply, ticks: Ticks): string {
  const { probability, matching = 0, flops, chances } = reply;
  if (probability !== undefined) {
    const share = `${count(matching)} of ${plural(flops, "flop")}, ${oneIn(probability)}`;
    return `${percent(probability)} to flop ${ticksInWords(ticks)}: ${share}.`;
  }
  const made = FIVE_CARD_HANDS.filter((name) => chances[name]).map(
    (name) => `${classOf(name).label.toLowerCase()} ${percent(chances[name] ?? 0)}`,
  );
  return `Of ${plural(flops, "flop")}: ${made.join(", ")}.`;
}
