import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Button, Dialog } from "../../../ui";
import { withFacts } from "../question/edits";
import type { LabProps } from "../question/lab";
import { isMagic } from "../question/presets";
import { FactsFields } from "./FactsFields";

const entering = signal<readonly string[]>([]);
const onClose = () => enterFacts([]);

export function enterFacts(names: readonly string[]): void {
  entering.value = names;
}

/** It outlasts the notice that opened it, which goes at the first digit of the last card's cost. */
export function EnterFacts({ lab, change }: LabProps) {
  const names = entering.value;
  useEffect(() => onClose, []);
  if (names.length === 0) return null;
  return (
    <Dialog title="Unknown cards" onClose={onClose}>
      <p class="small muted">
        {isMagic(lab.game) && "Type a spell’s cost and press Enter, or choose Land. "}This device
        remembers each card.
      </p>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: Enter in any field of the list */}
      <div onKeyDown={enterMovesOn}>
        {names.map((name) => (
          <div key={name} class="stack tighter unknown-card">
            <strong>{name}</strong>
            <FactsFields
              brief
              game={lab.game}
              name={name}
              facts={lab.cards.find((card) => card.name === name)?.facts}
              onChange={(facts) => change((now) => withFacts(now, { [name]: facts }))}
            />
          </div>
        ))}
      </div>
      <div class="stack deck-foot">
        <Button class="primary" onClick={onClose}>
          Done
        </Button>
      </div>
    </Dialog>
  );
}

function enterMovesOn({ key, target, currentTarget }: KeyboardEvent): void {
  const fields = [...(currentTarget as Element).querySelectorAll<HTMLElement>("[type=text]")];
  const place = fields.indexOf(target as HTMLElement);
  if (key === "Enter" && place >= 0) fields[place + 1]?.focus();
}
