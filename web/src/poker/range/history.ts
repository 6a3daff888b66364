/** Undo and redo for a range's text, whether it was painted, chosen or typed. */

import { useLayoutEffect, useRef, useState } from "preact/hooks";

const MOST_UNDOS = 100;
const TYPING = "typing";

export interface History {
  /** Changes the text. Changes in a row with the same `gesture` are undone as one. */
  change(text: string, gesture?: unknown): void;
  undo: (() => void) | undefined;
  redo: (() => void) | undefined;
}

export function useHistory(text: string, onChange: (text: string) => void): History {
  const [{ past, future }, setStacks] = useState({ past: [] as string[], future: [] as string[] });
  const now = useRef({ text, gesture: undefined as unknown });

  function record(next: string, gesture: unknown) {
    const before = now.current;
    if (next === before.text) return;
    now.current = { text: next, gesture };
    if (gesture !== undefined && gesture === before.gesture) return;
    setStacks(({ past }) => ({ past: [...past, before.text].slice(-MOST_UNDOS), future: [] }));
  }

  function go(to: string, past: string[], future: string[]) {
    now.current = { text: to, gesture: undefined };
    setStacks({ past, future });
    onChange(to);
  }

  useLayoutEffect(() => record(text, TYPING), [text]);

  const [back, forward] = [past.at(-1), future.at(-1)];
  return {
    change(next, gesture) {
      record(next, gesture);
      onChange(next);
    },
    undo: back === undefined ? undefined : () => go(back, past.slice(0, -1), [...future, text]),
    redo:
      forward === undefined ? undefined : () => go(forward, [...past, text], future.slice(0, -1)),
  };
}
