/** The answers that the whole lab shares. Each view asks for its own further ones. */

import type {
  CastTableReply,
  CheckReply,
  CompareReply,
  DeckReply,
  ReportReply,
  RequestFor,
} from "../../runtime/core";
import { type Answer, type FieldError, useAsk } from "../../state/ask";
import { castRequest } from "./casting/request";
import { checkRequest, useKnowledge } from "./knowledge";
import { type Lab, MOST_GOALS } from "./question/lab";
import { isMagic } from "./question/presets";
import { compareRequest, goalRequest, reportRequest } from "./question/request";
import { isUnsettled, reportable, unsureTag } from "./question/unsettled";
import { isEdited, pinnedVersion } from "./question/versions";

export interface Answers {
  /** What the deck's facts add up to, and how it stands to its game's rules. */
  check: CheckReply | undefined;
  /** The same of the pinned version, once the deck differs from that. */
  pinnedCheck: CheckReply | undefined;
  /** One for each goal. */
  goals: Answer<DeckReply>[];
  /** Each goal against the pinned version, once the deck differs from that. */
  compared: Answer<CompareReply>[];
  /** Only a list has a report. */
  report: Answer<ReportReply>;
  /** Only a Magic list with a known cost or land has a casting table. */
  casting: Answer<CastTableReply>;
  /** What an embed hands to its host: the chosen goal's answer, or with no goal the report. */
  main: Answer<unknown>;
  /** What is wrong with the question, if it is to show beside one of these fields. */
  faultIn(...fields: string[]): FieldError | undefined;
}

/** The lab with its cards' kinds, and its answers. */
export function useAnswers(question: Lab): [Lab, Answers] {
  const [lab, checked] = useKnowledge(question);
  const check = checked.last?.reply;
  const after = lab.listed || lab.cards.some((card) => card.facts) ? checked : undefined;
  // An error in the cards' facts stops every answer that waits for them.
  const error = after?.error;
  const slots = Array.from({ length: MOST_GOALS }, (_, index) => lab.goals[index]);
  // There are always as many slots, so the hooks keep their order.
  const all = slots.map((goal) =>
    useSure(goal && goalRequest(lab, goal), unsureTag(lab, goal, check), after),
  );
  // An unknown card that has been cut is still in the pinned version.
  const edited = isEdited(lab);
  const pinnedCheck = useAsk(edited ? checkRequest(pinnedVersion(lab)) : null).last?.reply;
  const compared = slots.map((goal, index) => {
    const request = goal && pinnedCheck && compareRequest(lab, goal);
    return useSure(request, unsureTag(lab, goal, pinnedCheck), all[index]);
  });
  const asked = useAsk(lab.listed ? reportRequest(reportable(lab, check)) : null, { after });
  const report = error ? { ...asked, error } : asked;
  const knowsMana = lab.listed && isMagic(lab.game) && !isUnsettled(lab, check);
  const casts = knowsMana && !check?.lacks_mana;
  const casting = useAsk(casts ? castRequest(lab) : null, { after: report });
  const goals = all.slice(0, lab.goals.length);
  const main = error ? checked : (goals[lab.chosen] ?? report);
  const fault = main.error ?? report.error;
  const faultIn = (...fields: string[]) =>
    fault && fields.includes(fault.field) ? fault : undefined;
  return [lab, { check, pinnedCheck, goals, compared, report, casting, main, faultIn }];
}

/** Asks nothing while unknown cards could have the tag that the request `waits` for. */
function useSure<const Given extends RequestFor>(
  request: Given | undefined,
  waits: string | undefined,
  after: Answer<unknown> | undefined,
) {
  const answer = useAsk(waits ? null : request, { after });
  const failure = `No answer while unknown cards could count as ${waits}.`;
  return waits ? { ...answer, failure } : answer;
}
