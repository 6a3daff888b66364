import { Button, Dialog } from "../../../ui";
import { useLab } from "../context";
import { withFacts } from "../question/edits";
import { isMagic } from "../question/presets";
import { FactsFields } from "./FactsFields";

/** The facts of each of several unknown cards, a line or two each. */
export function EnterFacts({ names }: { names: readonly string[] }) {
  const { lab, change, close } = useLab();
  return (
    <Dialog title="Unknown cards" onClose={close}>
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
              name={name}
              facts={lab.cards.find((card) => card.name === name)?.facts}
              onChange={(facts) => change((now) => withFacts(now, { [name]: facts }))}
            />
          </div>
        ))}
      </div>
      <div class="stack deck-foot">
        <Button class="primary" onClick={close}>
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
