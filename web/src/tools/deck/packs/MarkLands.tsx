import { useState } from "preact/hooks";
import { type CardFacts, FACTS } from "../../../runtime/core";
import { Button, Dialog } from "../../../ui";
import { useLab } from "../context";
import { Chips } from "../list/TagChips";
import { withFacts } from "../question/edits";
import type { LabProps } from "../question/lab";
import { ManaFacts } from "./ManaFacts";
import { rememberEdit } from "./remembered";

/** Says that of these cards only `lands` are lands. That the rest are not is not remembered. */
export function settle(
  { lab, change }: LabProps,
  names: readonly string[],
  lands: ReadonlyMap<string, CardFacts> = new Map(),
): void {
  change((now) => {
    // A look-up may have told of a card since the question was put.
    const told = now.cards.filter(({ facts }) => facts?.types).map(({ name }) => name);
    const spells = names.filter((name) => !told.includes(name)).map((name) => [name, FACTS.spell]);
    return withFacts(now, Object.fromEntries([...spells, ...lands]));
  });
  for (const [name, land] of lands) rememberEdit(lab.game, name, land);
}

/** The lands among unknown cards. Closing it early keeps those marked, and settles no other. */
export function MarkLands({ names }: { names: readonly string[] }) {
  const { lab, change, close } = useLab();
  const [lands, setLands] = useState<ReadonlyMap<string, CardFacts>>(new Map());
  function set(name: string, facts: CardFacts | undefined) {
    const next = new Map(lands);
    if (facts) next.set(name, facts);
    else next.delete(name);
    setLands(next);
  }
  function finish(settled: readonly string[]) {
    close();
    if (settled.length > 0) settle({ lab, change }, settled, lands);
  }
  return (
    <Dialog title="Which are lands?" onClose={() => finish([...lands.keys()])}>
      <p class="small muted">
        Tap each land. For casting chances, also choose below the mana that it makes.
      </p>
      <Chips
        tags={names}
        pressed={(name) => lands.has(name)}
        onPress={(name) => set(name, lands.has(name) ? undefined : FACTS.land)}
      />
      <div>
        {[...lands].map(([name, facts]) => (
          <div key={name} class="stack tighter unknown-card">
            <strong>{name}</strong>
            <ManaFacts
              brief
              name={name}
              facts={facts}
              edit={(part) => set(name, { ...facts, ...part })}
            />
          </div>
        ))}
      </div>
      <div class="stack deck-foot">
        <Button class="primary" onClick={() => finish(names)}>
          {lands.size > 0 ? "The rest are not lands" : "None is a land"}
        </Button>
      </div>
    </Dialog>
  );
}
