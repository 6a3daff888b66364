import type { ComponentChildren } from "preact";
import type { HandAdviceReply, KeepReply, SpellsCast, Value } from "../../../runtime/core";
import { BigFigure, Figures, Fold, Notices, plural, Term } from "../../../ui";
import { useLab } from "../context";
import { goalInWords } from "../question/words";
import { withMargin } from "../values";

const VERDICTS = { keep: "Keep", mulligan: "Mulligan", close: "Too close to call" };
const BEST_KEEPS = "with the best keeps after it";
const SPENT =
  "The costs of the spells that you can expect to cast, added up. Too many lands, too few, a missing colour and a smaller hand all lower it.";

const DISPUTES = {
  keep: "Keep it only if the goal is all that you need: a mulligan casts more.",
  mulligan: "Mulligan only if the deck cannot do without the goal: this hand casts more.",
};

/** Where the spells speak against the goal's verdict, neither may stand as the headline. */
export function dispute({ verdict, spells }: HandAdviceReply): string | undefined {
  const disputed = spells && spells.verdict !== "close" && spells.verdict !== verdict;
  return disputed && verdict !== "close" ? DISPUTES[verdict] : undefined;
}

export function verdictInWords(reply: HandAdviceReply): string {
  return dispute(reply) ? "It depends" : VERDICTS[reply.verdict];
}

/** Its `children` say what to do next. */
export function Verdict({
  reply,
  children,
}: {
  reply: HandAdviceReply;
  children: ComponentChildren;
}) {
  const { lab, goal } = useLab();
  const { verdict, size, under, spells, goal: odds } = reply;
  const names = under.map((name) => name ?? "a card that the goal does not use").join("; ");
  const london = lab.mulligan === "london";
  const toReplace = verdict === "keep" ? "The goal can do without:" : "Throw back:";
  const bySpells = !odds || !goal || odds.verdict !== verdict;
  const aim = bySpells ? "to cast the most in the first turns" : `to have ${goalInWords(goal)}`;
  const advice = dispute(reply);
  const alone = !spells && london && "This values the goal alone, not a bigger hand.";
  return (
    <>
      <BigFigure
        value={verdictInWords(reply)}
        label={advice ?? aim}
        note={advice ? `The goal is ${aim}.` : alone}
      />
      {names && (
        <p>
          <strong>{london ? "If kept, put under:" : toReplace}</strong> {names}.
        </p>
      )}
      {children}
      {odds && <Figures items={bothWays(odds, odds.size, withMargin, london && BEST_KEEPS)} />}
      {spells && (
        <>
          <p class="small">
            <Term means={SPENT}>Mana spent on spells</Term> by turn {spells.turns}:
          </p>
          <Figures items={bothWays(spells, size, mana, "on average")} />
        </>
      )}
      <Notices notes={odds?.notes ?? []} />
      <Fold title="How it is judged">
        {odds && <p class="fine-print">{odds.assumptions}</p>}
        {spells && <p class="fine-print">{spells.assumptions}</p>}
      </Fold>
    </>
  );
}

const mana = ({ float }: Value) => `${float.toFixed(1)} mana`;

/** The figures for keeping and for a mulligan. The `note` goes under the second. */
function bothWays(
  { keep, mulligan }: KeepReply | SpellsCast,
  size: number,
  show: (value: Value) => string,
  note: string | false,
) {
  return [
    { label: "If kept", value: show(keep), note: `with ${plural(size, "card")}` },
    {
      label: "After a mulligan",
      value: mulligan ? show(mulligan) : "–",
      note: mulligan ? note : "none is left to take",
    },
  ];
}
