/**
 * Keeps the grid and the text in step. Paint shows at once, as edits over the weights that the text
 * has. Python then writes the text for it, one request at a time, so a fast drag never queues up.
 */

import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RangeReply } from "../../runtime/core";
import { type Answer, useAsk } from "../../state/ask";
import type { GameName } from "../../ui";
import type { Canvas } from "./Brush";
import type { Weights } from "./cells";

/** Changes a range's text. Changes that share a `gesture` are undone as one. */
export type ChangeText = (text: string, gesture?: object) => void;

const NONE: Weights = {};

interface Draft {
  /** The text that the edits lie over, and its weights if this draft wrote it. */
  text: string;
  game: GameName;
  weights?: Weights;
  edits: Weights;
  gesture?: object;
  /** The edits that Python is writing, and all the weights that they give. */
  sent?: { edits: Weights; weights: Weights; gesture: object | undefined };
}

export interface Painting extends Canvas {
  weights: Weights;
  failure: string | undefined;
}

export function usePainting(
  text: string,
  game: GameName,
  reading: Answer<RangeReply>,
  onChange: ChangeText,
): Painting {
  const [kept, setDraft] = useState<Draft>({ text, game, edits: NONE });
  const own = (draft: Draft): Draft =>
    draft.text === text && draft.game === game ? draft : { text, game, edits: NONE };
  const draft = own(kept);
  const base = draft.weights ?? reading.reply?.weights;
  const writing = useAsk(draft.sent && { ask: "range", game, weights: draft.sent.weights });

  // While new text is being read, the grid keeps its last look rather than flash empty.
  const shown = useRef(NONE);
  shown.current = base ?? (reading.error ? NONE : shown.current);
  const under = shown.current;
  const weights = useMemo(() => merged(under, draft.edits), [under, draft.edits]);

  useLayoutEffect(() => {
    const { sent, edits, gesture } = draft;
    if (draft !== kept) setDraft(own);
    else if (sent && writing.reply) {
      const { text } = writing.reply;
      setDraft((now) => {
        const edits = now.edits === sent.edits ? NONE : now.edits;
        return { text, game, weights: sent.weights, edits, gesture: now.gesture };
      });
      onChange(text, sent.gesture);
    } else if (!sent && base && edits !== NONE) {
      setDraft((now) => ({ ...now, sent: { edits, gesture, weights } }));
    }
  });

  function paint(combos: readonly string[], weight: number, gesture: object = {}) {
    const changes = Object.fromEntries(combos.map((combo) => [combo, weight]));
    setDraft((old) => {
      const now = own(old);
      const same = (combo: string) => (now.edits[combo] ?? (base && (base[combo] ?? 0))) === weight;
      return combos.every(same) ? old : { ...now, gesture, edits: { ...now.edits, ...changes } };
    });
  }

  return { weights, weightOf: (combo) => weights[combo] ?? 0, paint, failure: writing.failure };
}

function merged(weights: Weights, edits: Weights): Weights {
  if (edits === NONE) return weights;
  const all = { ...weights, ...edits };
  for (const combo in edits) if (!edits[combo]) delete all[combo];
  return all;
}
