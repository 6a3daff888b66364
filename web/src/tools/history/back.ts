/** The browser's Back returns to the report: from a replay, or from a tool that it handed over to. */

import { useLayoutEffect } from "preact/hooks";
import type { Codec } from "../../state/question";
import { CODEC, type Question } from "./question";
import { place } from "./report/place";

const SETTLED_MS = 100;

/** The last question that had hands open. They are no part of its link. */
let withFiles: Question | undefined;
/** Whether the report is the entry before this one in the browser's history. */
let isAfterReport = false;

export const CODEC_WITH_FILES: Codec<Question> = {
  example: CODEC.example,
  read(link) {
    const showsReport = link.choice("view", ["report", "replay"], "replay") === "report";
    const question = CODEC.read(link);
    if (withFiles && showsReport) return { ...withFiles, showsReport };
    if (withFiles?.text !== question.text) return question;
    return { ...question, source: withFiles.source, hero: withFiles.hero ?? "" };
  },
  write: (question) => ({
    view: question.showsReport && question.source ? "report" : undefined,
    ...CODEC.write(question),
  }),
};

/** Call it just before a replay takes the report's place. An embed leaves its host's Back alone. */
export function leaveReport(): void {
  if (isAfterReport || parent !== window) return;
  history.pushState(null, "");
  isAfterReport = true;
}

/** Whether the browser is now on its way back to the report. */
export function goBackToReport(): boolean {
  if (isAfterReport) history.back();
  return isAfterReport;
}

export function useWayBack(question: Question, showsReport: boolean): void {
  if (question.source) withFiles = question;

  useLayoutEffect(() => {
    const main = document.querySelector("main");
    main?.addEventListener("click", handOver);
    return () => {
      main?.removeEventListener("click", handOver);
      isAfterReport = false;
    };
  }, []);

  useLayoutEffect(() => {
    if (!showsReport) return;
    const { scroll } = place;
    const note = () => {
      place.scroll = scrollY;
    };
    // The shell, and the browser itself, scroll a tool that has just opened.
    const restore = () => scrollTo(0, scroll);
    const settled = setTimeout(() => {
      restore();
      addEventListener("scroll", note);
    }, SETTLED_MS);
    restore();
    return () => {
      clearTimeout(settled);
      removeEventListener("scroll", note);
    };
  }, [showsReport]);
}

/** The other tool takes the replay's place, so that one Back is enough. */
function handOver(event: MouseEvent): void {
  const link = (event.target as Element).closest<HTMLAnchorElement>('a[href^="#/"]');
  const opensTab = event.ctrlKey || event.metaKey || event.shiftKey;
  if (!link || !isAfterReport || opensTab || event.defaultPrevented) return;
  event.preventDefault();
  location.replace(link.href);
}
