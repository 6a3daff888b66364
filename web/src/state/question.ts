import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { quote } from "../ui/format";
import { DamagedLink, type Link, type LinkValues, readQuery, splitLink, writeLink } from "./link";
import { linkFault, showInAddress, visit } from "./router";
import { openTimeline, Timeline } from "./undo";

/** How a tool's question goes into a link and comes back. */
export interface Codec<Q> {
  example: Q;
  read(link: Link): Q;
  write(question: Q): LinkValues;
}

/**
 * Lays a part over the question as it now is. Calls that pass the same `gesture` are one step of
 * the undo history, however late they come.
 */
export type SetQuestion<Q> = (
  part: Partial<Q> | ((now: Q) => Partial<Q>),
  gesture?: object,
) => void;

const timelines = new Map<object, unknown>();

/** A tool's question as state: read from the address, kept there as it changes, and undoable. */
export function useQuestion<Q>(codec: Codec<Q>): [Q, SetQuestion<Q>] {
  const [{ fault, timeline, first }] = useState(() => start(codec));
  const steps = timeline.steps.value;
  useLayoutEffect(() => {
    openTimeline.value = timeline;
    return () => {
      if (openTimeline.peek() === timeline) openTimeline.value = undefined;
    };
  }, [timeline]);
  useLayoutEffect(() => {
    linkFault.value = steps === first ? fault : undefined;
    showInAddress(codec.write(steps.now));
  }, [codec, fault, first, steps]);
  const setQuestion = useCallback<SetQuestion<Q>>(
    (part, gesture) => {
      const { now } = timeline.steps.peek();
      timeline.change({ ...now, ...(part instanceof Function ? part(now) : part) }, gesture);
    },
    [timeline],
  );
  return [steps.now, setQuestion];
}

function start<Q>(codec: Codec<Q>) {
  const { tool, query } = visit.peek();
  const before = timelines.get(codec) as Timeline<Q> | undefined;
  const left = before?.steps.peek().now;
  // Coming back to a tool finds the question itself, which may be too large for its link.
  const resumed = left && query && splitLink(writeLink(tool, codec.write(left))).query === query;
  const { question, fault } = resumed
    ? { question: left, fault: undefined }
    : open(codec, tool, query);
  const timeline = new Timeline(question, before);
  timelines.set(codec, timeline);
  return { fault, timeline, first: timeline.steps.peek() };
}

function open<Q>(codec: Codec<Q>, tool: string, query: string): { question: Q; fault?: string } {
  try {
    const link = readQuery(tool, query);
    if (link.empty) return { question: codec.example };
    const question = codec.read(link);
    if (link.unread.length === 0) return { question };
    const unread = link.unread.slice(0, 5).map(quote).join(", ");
    return { question, fault: `This link may be damaged. This tool could not use ${unread}.` };
  } catch (error) {
    const why = error instanceof DamagedLink ? error.message : "Its question cannot be read.";
    return {
      question: codec.example,
      fault: `This link is damaged. ${why} An example is shown instead.`,
    };
  }
}
