import { useState } from "preact/hooks";
import { Button, Checkbox, Dialog, plural, toast } from "../../../ui";
import { useLab } from "../context";
import { factsInWords } from "../question/words";
import { forget, type Remembered, remembered } from "./remembered";
import { loadServices, looksUpAlways, serviceFor, setLookUpAlways } from "./services";
import "./packs.css";

/** What this device knows of a game's cards, and the way to make it forget. */
export function RememberedCards() {
  const { game } = useLab().lab;
  const [open, setOpen] = useState(false);
  const cards = remembered(game);
  if (!open && cards.length === 0 && !looksUpAlways(game)) return null;
  const service = serviceFor(game);
  const entered = cards.filter(({ from }) => !from);
  function drop(gone: readonly Remembered[]) {
    const what = gone.length === 1 ? gone[0]?.name : plural(gone.length, "card");
    toast(`Forgot ${what}.`, { label: "Undo", run: forget(game, gone) });
  }
  function show() {
    void loadServices();
    setOpen(true);
  }
  return (
    <>
      <Button class="quiet small" onClick={show}>
        Remembered cards
      </Button>
      {open && (
        <Dialog title="Remembered on this device" onClose={() => setOpen(false)}>
          <p class="small muted">
            {cards.length > 0
              ? "A list that you import takes these facts. Forgetting one changes no deck that you already have."
              : "No card is remembered."}
          </p>
          {service && (
            <Checkbox
              label={`Always look unknown cards up at ${service.name}`}
              value={looksUpAlways(game)}
              onChange={(always) => setLookUpAlways(service, always)}
            />
          )}
          {cards.length > 1 && (
            <Button class="small danger" onClick={() => drop(cards)}>
              Forget all {cards.length}
            </Button>
          )}
          <div>
            {[...entered, ...cards.filter(({ from }) => from)].map((card) => (
              <div key={card.code ?? card.name} class="stack tighter unknown-card remembered-card">
                <div>
                  <strong>{card.name}</strong>
                  <div class="deck-aside">
                    {factsInWords(card.facts)} ·{" "}
                    {card.from ? `from ${card.from}` : "entered by you"}
                  </div>
                </div>
                <Button
                  class="quiet small"
                  aria-label={`Forget ${card.name}`}
                  onClick={() => drop([card])}
                >
                  Forget
                </Button>
              </div>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
