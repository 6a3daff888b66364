/** Reads a list, and reads it again with a card pack if that would tell more. */

import { useEffect, useMemo, useState } from "preact/hooks";
import { useAsk } from "../../../state/ask";
import { type Loaded, loadPack } from "../packs/load";
import { knownCards } from "../packs/remembered";
import type { Game } from "../question/lab";

/** `usual` is the guess for a list that gives nothing away. */
export function useList(text: string, chosen: Game | undefined, usual: Game) {
  const request = { ask: "decklist", text, usual_game: usual, game: chosen ?? null } as const;
  const first = useAsk(text.trim() ? request : null);
  const game = chosen ?? (first.last?.reply.guess as Game | null | undefined) ?? usual;
  const known = useMemo(() => knownCards(game), [game]);

  const wanted = first.last?.reply.wants_pack;
  const [loaded, setLoaded] = useState<{ name: string; pack: Loaded }>();
  const pack = wanted && loaded?.name === wanted ? loaded.pack : undefined;
  const loading = Boolean(wanted && !pack);
  useEffect(() => {
    let current = true;
    if (wanted && loading)
      loadPack(wanted).then((pack) => current && setLoaded({ name: wanted, pack }));
    return () => {
      current = false;
    };
  }, [wanted, loading]);

  const packText = typeof pack === "object" ? pack.text : null;
  const tellsMore = text.trim() && (packText || known.length > 0);
  const second = useAsk(tellsMore ? { ...request, known, pack: packText } : null, { after: first });
  const answer = tellsMore && !first.error ? second : first;
  return {
    answer: { ...answer, last: answer.last ?? first.last },
    game,
    pack,
    loading,
    retry: () => setLoaded(undefined),
  };
}
