/** Ties the source to the question: which of its hands is shown, and whether its box is open. */

import { useCallback, useRef, useState } from "preact/hooks";
import { announce, plural, toast } from "../../ui";
import { goBackToReport, leaveReport } from "./back";
import { type Asking, aboutHand, CODEC } from "./question";
import { forgetPlace } from "./report/place";
import type { Source } from "./source/files";
import type { Report, Row } from "./source/reading";
import { useReport } from "./source/useReport";

// Text without a readable hand stays in the address too, if it is as short as a hand.
const LONGEST_KEPT = 30_000;
// One edit that adds this much is a paste.
const SHORTEST_HAND = 60;

/** `shownId` is the id of the hand that is being replayed, if there is one. */
export function useSource({ question, onChange: setQuestion }: Asking, shownId?: string) {
  const { source, hero = "" } = question;
  const isExample = !source && (question.named ?? question.text) === CODEC.example.text;
  // The example stays out of the box, so that a paste does not land in the middle of it.
  const typed = source?.content ?? (isExample ? "" : (question.named ?? question.text));
  const text = typeof typed === "string" ? typed : "";
  const [open, setOpen] = useState(false);
  // The change whose hands are being read. Undo brings back a source without one.
  const edit = useRef<{ source: Source; isPaste: boolean; fromReport: boolean }>(undefined);
  const lastId = useRef(shownId);
  lastId.current = shownId ?? lastId.current;

  const report = useReport(source, hero, async (outcome, before) => {
    if (!source || edit.current?.source !== source) return;
    const read = outcome instanceof Error ? undefined : outcome;
    if (outcome instanceof Error && source.before) {
      toast(`${outcome.message} Nothing was added.`);
      return setQuestion((now) => (now.source === source ? { source: source.before } : {}));
    }
    const { isPaste, fromReport } = edit.current;
    const row = rowToShow(read, text ? before : undefined, lastId.current);
    const hand = read && row ? await read.textOf(row) : text.length > LONGEST_KEPT ? "" : text;
    if (edit.current?.source !== source) return;
    const isSameHand = text !== "" && (!row || row.id === lastId.current);
    const showsReport =
      (read?.hands.length ?? 0) > 1 &&
      (!text || (read?.hands.length ?? 0) > 3 + (before?.hands.length ?? 0));
    const change = isSameHand ? { text: hand, named: undefined } : aboutHand(hand);
    setQuestion((now) => {
      if (now.source !== source) return {};
      // A view that was chosen while the hands were being read stands.
      const chosen = Boolean(now.showsReport) !== fromReport;
      return { ...change, showsReport: chosen ? !fromReport : showsReport };
    });
    edit.current = undefined;
    if (row && isPaste) {
      setOpen(false);
      scrollTo(0, 0);
    }
    if (read && read.hands.length > 1) announce(`Read ${plural(read.hands.length, "hand")}.`);
  });

  function onChange(next: Source | undefined) {
    const content = next?.content ?? "";
    const isPaste = typeof content !== "string" || differs(content, text) >= SHORTEST_HAND;
    edit.current = next && { source: next, isPaste, fromReport: Boolean(question.showsReport) };
    if (!isPaste) setOpen(true);
    if (!next?.before) forgetPlace();
    // The example is no hand of the user's, so nothing entered for it carries over.
    if (isExample || !next) lastId.current = undefined;
    setQuestion((now) => ({
      ...(!next && aboutHand("")),
      source: next,
      hero: next?.before ? (now.hero ?? "") : "",
    }));
  }

  const openRow = useCallback(
    async (row: Row) => {
      const hand = await report.reply
        ?.textOf(row)
        .catch((fault: Error) => void toast(fault.message));
      if (hand === undefined) return;
      leaveReport();
      setQuestion(({ named, text }) => ({
        ...(hand !== (named ?? text) && aboutHand(hand)),
        showsReport: false,
      }));
      scrollTo(0, 0);
    },
    [setQuestion, report.reply],
  );

  function show(view: string) {
    if (view === "replay") leaveReport();
    else if (goBackToReport()) return;
    setQuestion({ showsReport: view === "report" });
  }

  // What is open in place of typed text, and the files to which more are added.
  const name = isExample ? "an example" : (report.reply?.hands.length && source?.name) || "";
  const files = report.error || report.failure || !source?.name ? undefined : source;
  return { report, text, name, files, isExample, open, setOpen, onChange, openRow, show };
}

/** A hand that was just added, or else the one that was being edited, or else the first. */
function rowToShow(read?: Report, before?: Report, shownId?: string): Row | undefined {
  const known = new Set(before?.hands.map(({ key }) => key));
  const hands = read?.hands ?? [];
  const added = hands.filter(({ key, id }) => !known.has(key) && (before || id !== shownId));
  return (
    added.find(({ id }) => id !== shownId) ??
    added[0] ??
    hands.find(({ id }) => id === shownId) ??
    hands[0]
  );
}

/** The length of what one edit put into a text. */
function differs(now: string, before: string): number {
  let [start, end] = [0, 0];
  while (start < now.length && now[start] === before[start]) start++;
  while (start + end < now.length && now.at(-1 - end) === before.at(-1 - end)) end++;
  return now.length - start - end;
}
