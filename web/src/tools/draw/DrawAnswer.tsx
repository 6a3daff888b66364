import type { DrawReply } from "../../runtime/core";
import type { Request } from "../../state/ask";
import { BigFigure, count, exactPercent, Figures, Fraction, Meter, oneIn } from "../../ui";

/** A count from a request that Python has accepted, with its noun. */
export function counted(given: unknown, one: string, many: string): string {
  const number = BigInt((given ?? 1) as number | string);
  return `${count(number)} ${number === 1n ? one : many}`;
}

function asked({ deck, copies, draws, want }: Request): string {
  return (
    `at least ${counted(want, "copy", "copies")} in ${counted(draws, "card", "cards")}, ` +
    `from a deck of ${counted(deck, "card", "cards")} with ${counted(copies, "copy", "copies")}`
  );
}

export function drawInWords(reply: DrawReply, request: Request): string {
  return `${exactPercent(reply.at_least)} to draw ${asked(request)}.`;
}

export function formulaOf({ formula }: DrawReply): string {
  return [formula.symbols, formula.numbers].filter(Boolean).join(" = ");
}

export function DrawAnswer({ reply, request }: { reply: DrawReply; request: Request }) {
  const want = counted(request.want, "", "").trim();
  const chances = [
    { label: `Exactly ${want}`, chance: reply.exactly },
    { label: `At most ${want}`, chance: reply.at_most },
    { label: "None", chance: reply.none },
  ];
  const { symbols, numbers, words } = reply.formula;
  return (
    <>
      <BigFigure
        value={exactPercent(reply.at_least)}
        label={`to draw ${asked(request)}`}
        note={
          <>
            Exact: <Fraction fraction={reply.at_least.fraction} of={`at least ${want}`} /> ·{" "}
            {oneIn(reply.at_least.float)}
          </>
        }
      />
      <Meter value={reply.at_least.float} />
      <Figures
        items={chances.map(({ label, chance }) => ({
          label,
          value: exactPercent(chance),
          note: <Fraction fraction={chance.fraction} of={label.toLowerCase()} />,
        }))}
      />
      <figure class="well draw-formula">
        <p>
          <span>
            {exactPercent(reply.at_least)} = {numbers ?? symbols}
          </span>{" "}
          {numbers && <span>= {symbols}</span>}
        </p>
        <figcaption class="fine-print">{words}</figcaption>
      </figure>
    </>
  );
}
