import type { ComponentChildren } from "preact";
import type { HandAdviceReply, KeepReply, SpellsCast, Value } from "../../../runtime/core";
import { BigFigure, Figures, Fold, Notices, plural, Term } from "../../../ui";
import type { Goal, Lab } from "../question/lab";
import { goalInWords } from "../question/words";
import { withMargin } from "../values";

const VERDICTS = { keep: "Keep", mulligan: "Mulligan", close: "Too close to call" };
const NONE_LEFT = "none is left to take";
const SPENT =
  "The costs of the spells that you can expect to cast, added up. Too many lands, too few, a missing colour and a smaller hand all lower it.";

const DISPUTES = {
  keep: "Keep it only if the goal is all that you need: a mulligan casts more.",
  mulligan: "Mulligan only if the deck cannot do without the goal: this hand casts more.",
};

/** Where the spells speak against the goal's verdict, neither may stand as the headline. */
function dispute({ verdict, spells }: HandAdviceReply): string | undefined {
  const disputed = spells && spells.verdict !== "close" && spells.verdict !== verdict;
  return disputed && verdict !== "close" ? DISPUTES[verdict] : undefined;
}

export function verdictInWords(reply: HandAdviceReply): string {
  return dispute(reply) ? "It depends" : VERDICTS[reply.verdict];
}

interface Props {
  lab: Lab;
  goal: Goal | undefined;
  reply: HandAdviceReply;
  /** What to do next. */
  children: ComponentChildren;
}

export function Verdict({ lab, goal, reply, children }: Props) {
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
      {odds && <Figures items={goalFigures(odds, london)} />}
      {spells && (
        <>
          <p class="small">
            <Term means={SPENT}>Mana spent on spells</Term> by turn {spells.turns}:
          </p>
          <Figures items={spellFigures(spells, size)} />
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

function goalFigures({ keep, mulligan, size }: KeepReply, london: boolean) {
  return [
    { label: "If kept", value: withMargin(keep), note: `with ${plural(size, "card")}` },
    {
      label: "After a mulligan",
      value: mulligan ? withMargin(mulligan) : "–",
      note: !mulligan ? NONE_LEFT : london && "with the best keeps after it",
    },
  ];
}

function spellFigures({ keep, mulligan }: SpellsCast, size: number) {
  const mana = ({ float }: Value) => `${float.toFixed(1)} mana`;
  return [
    { label: "If kept", value: mana(keep), note: `with ${plural(size, "card")}` },
    {
      label: "After a mulligan",
      value: mulligan ? mana(mulligan) : "–",
      note: mulligan ? "on average" : NONE_LEFT,
    },
  ];
}
