import type { CardFacts } from "../../../runtime/core";
import { useAsk } from "../../../state/ask";
import { Notice } from "../../../ui";
import { lookUpAll } from "../packs/lookUp";
import { UnknownCards } from "../packs/UnknownCards";
import { withFacts } from "../question/edits";
import type { LabProps } from "../question/lab";

/** The cards that the report knows too little about. */
export function MissingFacts({ lab: { game, cards }, change }: LabProps) {
  const names = cards.filter((card) => !card.facts && card.name.trim()).map((card) => card.name);
  const bare = names.map((name) => ({ name }));
  const table = useAsk(bare.length > 0 ? { ask: "card_facts", game, cards: bare } : null);
  const learn = (facts: Record<string, CardFacts>) => change((lab) => withFacts(lab, facts));
  if (table.busy && !table.last) return null;
  // Facts can change an answer, so a link that has none is not given them unasked.
  if (!table.last?.reply.cards.some((card) => card.facts)) {
    return <UnknownCards game={game} cards={cards} onFacts={learn} />;
  }
  return (
    <Notice kind="warning">
      <p>This deck does not yet say what its cards are, so lands count only if they are tagged.</p>
      <button
        type="button"
        class="button small unless-locked"
        onClick={async () => learn(await lookUpAll(game, names))}
      >
        Look the cards up
      </button>
    </Notice>
  );
}
