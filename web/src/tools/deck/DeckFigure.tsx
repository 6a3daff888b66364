import { Result } from "../../state/Result";
import { AsFigure, Figures, plural } from "../../ui";
import { useLab } from "./context";
import { UnknownCards } from "./packs/UnknownCards";
import { Headline } from "./pieces";
import type { Lab } from "./question/lab";
import { freeRule, replaces, ruleMulligan } from "./question/request";
import { copiesOf } from "./question/tags";
import { isUnsettled } from "./question/unsettled";
import { deckName, toHave, waysInWords } from "./question/words";
import { DrawChances } from "./report/DrawChances";
import { reportFigures } from "./report/figures";

/** For an article: the goal's chance, or with no goal the report's main figures. */
export function DeckFigure() {
  const { lab, answers, goal, answer } = useLab();
  return (
    <AsFigure title="Deck lab" caption={deckCaption(lab)}>
      {goal && answer ? (
        <Result answer={answer}>
          {(reply) => <Headline reply={reply} label={toHave(lab, goal)} />}
        </Result>
      ) : isUnsettled(lab, answers.check) && !answers.check?.unknown_lands ? (
        <UnknownCards />
      ) : (
        <Result answer={answers.report}>
          {(reply) => {
            const items = reportFigures(lab, reply);
            return items.length > 0 ? (
              <Figures items={items} />
            ) : (
              <DrawChances lab={lab} reply={reply} />
            );
          }}
        </Result>
      )}
    </AsFigure>
  );
}

export function deckCaption(lab: Lab): string {
  return `${deckInWords(lab)}. ${mulligansInWords(lab)}.`;
}

function deckInWords(lab: Lab): string {
  const size = plural(Number(lab.deck), "card");
  if (lab.listed) return `${deckName(lab)}: ${size}, going ${lab.seat}`;
  return `${size}, with ${lab.cards.map((card) => `${copiesOf(card)} ${card.name}`).join(", ")}`;
}

function mulligansInWords(lab: Lab): string {
  const forGoal = lab.goals.length > 0 && (lab.keeping !== "rule" || replaces(lab.mulligan));
  if (lab.mulligan !== "none" && forGoal) return "Mulligans are taken for the goal";
  if (replaces(lab.mulligan)) return "Cards are replaced once";
  if (!ruleMulligan(lab)) return "No mulligan";
  const free = waysInWords({ ways: freeRule(lab) });
  const whileFree = free && `, or ${free} while a mulligan is free`;
  return `A hand needs ${waysInWords({ ways: lab.keep })} to be kept${whileFree}`;
}
