/** The table, its seats and its spots in words. */

import { trimmed } from "../../poker/hand/link";
import { count, LIST } from "../../ui";
import { hasBounties, hasOthers, inPercent, type Lock, type Question } from "./question";

export const POSITIONS = ["UTG", "UTG+1", "UTG+2", "LJ", "HJ", "CO", "BTN", "SB", "BB"];
const LATE_POSITIONS = 6;
const MOST_LISTED = 10;

/** What each seat is called until it is named. In push/fold that is its position. */
export function seatTitle({ view, stacks }: Question, seat: number): string {
  const seats = stacks.length;
  const seated = view === "pushfold" && seats <= POSITIONS.length;
  const early = seat < seats - LATE_POSITIONS;
  return (seated && POSITIONS.at(early ? seat : seat - seats)) || `Player ${seat + 1}`;
}

export function seatName(question: Question, seat: number): string {
  return question.names[seat]?.trim() || seatTitle(question, seat);
}

/** As in "first in", or "after CO's raise and BTN's all-in". */
export function spotWords(question: Question, { after, raised }: Omit<Lock, "hands">): string {
  const { open } = question;
  const names = LIST.format(after.map((seat) => seatName(question, seat)));
  const faced = [
    ...(raised && open ? [`${seatName(question, open.seat)} raises to ${open.to}`] : []),
    ...(names ? [`${names} ${after.length > 1 ? "are" : "is"} all in`] : []),
  ];
  return faced.length > 0 ? `when ${faced.join(" and ")}` : "first in";
}

function brief(texts: readonly string[]): string {
  const more = texts.length - MOST_LISTED;
  return texts.slice(0, MOST_LISTED).join(" / ") + (more > 0 ? ` and ${count(more)} more` : "");
}

/** The whole question in a line. */
export function caption(question: Question): string {
  const { view, small, big, ante, posts, rake, cap, locks } = question;
  const prizes = trimmed(question.prizes);
  const antes = ante.trim() && `, ${posts === "bb" ? "big-blind " : ""}ante ${ante}`;
  const raked = rake.trim() && `, rake ${inPercent(rake)}${cap.trim() && ` up to ${cap}`}`;
  const blinds = `blinds ${small}/${big}${antes}${raked}`;
  if (view === "chart") return `Heads-up push/fold, ${blinds}`;
  const parts = [
    `stacks ${brief(question.stacks)}`,
    view === "pushfold" && blinds,
    prizes.length > 0 ? `prizes ${brief(prizes)}` : "for chips",
    hasBounties(question) && `bounties ${brief(question.bounties)}`,
    hasOthers(question) && "with other tables",
    view === "pushfold" && locks.length > 0 && "with locked ranges",
  ];
  return `${view === "icm" ? "ICM" : "Push/fold"}: ${parts.filter(Boolean).join("; ")}`;
}
