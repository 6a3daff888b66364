import type { CastTableReply } from "../../../runtime/core";
import { type Answer, useAsk } from "../../../state/ask";
import { Result } from "../../../state/Result";
import { count, Figures, margin, plural } from "../../../ui";
import { chance } from "../values";
import { symbolInWords } from "./Mana";
import { type CastCard, castRequest, type ManaRules } from "./request";
import { SpellRows } from "./SpellRows";
import { type OnSwap, Swaps } from "./Swaps";
import "./casting.css";

interface Props {
  deck: ManaRules;
  cards: readonly CastCard[];
  leaders: readonly CastCard[];
  after?: Answer<unknown> | undefined;
  onSwap?: OnSwap | undefined;
}

/** The chance of paying for every spell on curve, and the land swaps that help most. */
export function Casting({ deck, cards, leaders, after, onSwap }: Props) {
  const request = castRequest(deck, cards, leaders);
  const hasSpells = [...cards.filter((c) => Number(c.copies)), ...leaders].some(
    (c) => c.facts?.cost,
  );
  const answer = useAsk(hasSpells ? request : null, { after });
  if (!hasSpells) return <p class="muted">Casting needs the cost of a spell. None is known yet.</p>;
  const swap = answer.final ? onSwap : undefined;
  return (
    <Result answer={answer}>
      {(reply) => (
        <>
          <Headline reply={reply} />
          <Swaps swaps={reply.swaps} helps="the average" onSwap={swap} />
          <SpellRows rows={reply.rows} request={request} onSwap={swap} />
          <p class="small muted">
            {reply.too_costly.length > 0 && `Too costly to list: ${reply.too_costly.join("; ")}. `}
            “If lands come” counts only the games with as many lands as the turn. “Short of” is the
            colour that most often makes the spell late, and how often. Tap a spell for more.{" "}
            {reply.assumptions}{" "}
            {reply.trials ? `From ${plural(reply.trials, "simulated game")}.` : "Counted exactly."}
          </p>
        </>
      )}
    </Result>
  );
}

function Headline({ reply: { rows, average, unknown } }: { reply: CastTableReply }) {
  const commanders = rows.filter((row) => row.commander);
  const note = (stderr: number | undefined, ...more: (string | null)[]) =>
    [stderr && margin(stderr), ...more].filter(Boolean).join(", ");
  const items = [
    ...commanders.map(({ name, turn, probability, short }) => ({
      label: `${name} on turn ${turn}`,
      value: chance(probability),
      note: note(probability.stderr, short && `most often short of ${symbolInWords(short)}`),
    })),
    {
      label: "The average spell on curve",
      value: chance(average),
      note: note(average.stderr, `over ${count(rows.reduce((n, row) => n + row.copies, 0))} cards`),
    },
  ];
  return (
    <>
      {unknown.length > 0 && (
        <p class="cast-caveat">
          With {plural(unknown.length, "unknown card")} counted as making no mana:
        </p>
      )}
      <Figures items={items} />
    </>
  );
}
