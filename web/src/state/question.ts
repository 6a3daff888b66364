import { useCallback, useLayoutEffect, useState } from "preact/hooks";
import { quote } from "../ui/format";
import { DamagedLink, type Link, type LinkValues, readQuery } from "./link";
import { linkFault, showInAddress, visit } from "./router";

/** How a tool's question goes into a link and comes back. */
export interface Codec<Q> {
  example: Q;
  read(link: Link): Q;
  write(question: Q): LinkValues;
}

export type SetQuestion<Q> = (next: Q | ((question: Q) => Q)) => void;

/** A tool's question as state: read from the address, and kept there as it changes. */
export function useQuestion<Q>(codec: Codec<Q>): [Q, SetQuestion<Q>] {
  const [opened] = useState(() => open(codec, visit.peek().query));
  const [question, setQuestion] = useState(opened.question);
  useLayoutEffect(() => {
    linkFault.value = question === opened.question ? opened.fault : undefined;
    showInAddress(codec.write(question));
  }, [codec, opened, question]);
  return [question, useCallback((next) => setQuestion(next), [])];
}

function open<Q>(codec: Codec<Q>, query: string): { question: Q; fault?: string } {
  try {
    const link = readQuery(query);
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
