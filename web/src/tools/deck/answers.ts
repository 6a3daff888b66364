/** The answers that the whole lab shares. Each view asks for its own further ones. */

import { useMemo } from "preact/hooks";
import type { CastTableReply, DeckReply, Replies } from "../../runtime/core";
import { type Answer, type FieldError, useAsk } from "../../state/ask";
import { castRequest, hasCasting } from "./casting/request";
import { checkRequest, type Knowledge, useKnowledge } from "./knowledge";
import { type Goal, type Lab, type LabProps, MOST_GOALS } from "./question/lab";
import { isMagic } from "./question/presets";
import { castingQuestion, goalRequest, isHalfKnown, reportRequest } from "./question/request";
import { tagsIn } from "./question/tags";
import { isUnsettled, lacksMana, reportable, restsOnLands } from "./question/unsettled";

export type Report = Replies["deck_report"];

export interface Answers {
  known: Knowledge;
  /** How the deck stands to its game's rules. */
  check: Replies["deck_check"] | undefined;
  /** One for each goal. */
  goals: Answer<DeckReply>[];
  /** Only a list has a report. */
  report: Answer<Report>;
  /** Only a Magic list with a known cost or land has a casting table. */
  casting: Answer<CastTableReply>;
  /** What an embed hands to its host: the chosen goal's answer, or with no goal the report. */
  main: Answer<unknown>;
  /** What is wrong with the question, to show beside its field. */
  fault: FieldError | undefined;
}

export interface AnswerProps extends LabProps {
  answers: Answers;
}

/** For a view about one goal. Its work waits for the goal's own answer. */
export interface GoalProps extends LabProps {
  goal: Goal;
  after: Answer<unknown>;
}

/** The lab with its cards' kinds, and its answers. */
export function useAnswers(question: Lab): [Lab, Answers] {
  const known = useKnowledge(question.game, question.cards);
  const lab = useMemo(() => ({ ...question, cards: known.cards }), [question, known.cards]);
  const checked = useAsk(checkRequest(lab), { after: known.answer });
  const check = checked.last?.reply;
  const options = { after: lab.listed ? checked : known.answer };
  const unsettled = isUnsettled(lab, check);
  const slots = Array.from({ length: MOST_GOALS }, (_, index) => lab.goals[index]);
  // There are always as many slots, so the hooks keep their order.
  const all = slots.map((goal) => {
    const lands = goal && unsettled && restsOnLands(lab, goal);
    const waits = lands || tagsIn(goal?.ways ?? []).some((tag) => isHalfKnown(lab, tag));
    const failure = `No answer until the deck’s ${lands ? "lands" : "Basic Pokémon"} are known.`;
    const answer = useAsk(goal && !waits ? goalRequest(lab, goal) : null, options);
    return waits ? { ...answer, failure } : answer;
  });
  const report = useAsk(lab.listed ? reportRequest(reportable(lab, check)) : null, options);
  const { deck, cards, leaders } = castingQuestion(lab);
  const knowsMana = lab.listed && isMagic(lab.game) && !unsettled && !lacksMana(lab);
  const casts = knowsMana && hasCasting(cards, leaders);
  const casting = useAsk(casts ? castRequest(deck, cards, leaders) : null, { after: report });
  const goals = all.slice(0, lab.goals.length);
  const main = known.answer?.error ? known.answer : (goals[lab.chosen] ?? report);
  return [
    lab,
    {
      known,
      check,
      goals,
      report,
      casting,
      main,
      fault: main.error ?? report.error ?? checked.error,
    },
  ];
}

export function faultIn({ fault }: Answers, ...fields: string[]): FieldError | undefined {
  return fault && fields.includes(fault.field) ? fault : undefined;
}
