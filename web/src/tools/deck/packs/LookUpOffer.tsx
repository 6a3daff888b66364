import { useEffect, useState } from "preact/hooks";
import { Button, Checkbox, mode, plural } from "../../../ui";
import { useLab } from "../context";
import type { Game } from "../question/lab";
import { someNames } from "../question/words";
import { findAtHand, looking, lookUp, trouble, unheardOf } from "./lookUp";
import { looksUpAlways, serviceFor, setLookUpAlways } from "./services";

/** What a press could do for these names. It is undefined until that is known. */
export function useOffer(game: Game, names: readonly string[]) {
  const [atHand, setAtHand] = useState<Awaited<ReturnType<typeof findAtHand>>>();
  useEffect(() => {
    let current = names.length > 0 && !mode.value.locked;
    if (current) findAtHand(game, names).then((found) => current && setAtHand(found), console.warn);
    return () => {
      current = false;
    };
  }, [game, JSON.stringify(names)]);
  if (!atHand) return undefined;
  const service = serviceFor(game);
  const missing = atHand.missing.filter((name) => names.includes(name));
  const sent = service ? missing.filter((name) => !unheardOf.value.has(name)) : [];
  const unheard = service ? missing.filter((name) => unheardOf.value.has(name)) : [];
  const useful = sent.length > 0 || atHand.found.length > 0 || atHand.packFailed;
  return { names, service, sent, unheard, useful, packFailed: atHand.packFailed };
}

/** The button, if a press can find anything, with what it sends and to whom. */
export function LookUpOffer({ offer }: { offer: ReturnType<typeof useOffer> }) {
  const { lab, change } = useLab();
  if (!offer) return null;
  const { names, service, sent, unheard, useful, packFailed } = offer;
  const allUnheard = names.length > 1 && unheard.length === names.length;
  const strangers = allUnheard ? "them" : someNames(unheard);
  const busy = looking.value > 0;
  return (
    <>
      {useful && (
        <div class="row">
          <Button
            class="primary"
            aria-disabled={busy}
            onClick={() => !busy && lookUp(lab.game, names, change, { pressed: true })}
          >
            {busy ? "Looking up…" : names.length > 1 ? "Look them up" : "Look it up"}
          </Button>
          {service && sent.length > 0 && (
            <Checkbox
              label="Always, without asking"
              value={looksUpAlways(lab.game)}
              onChange={(always) => setLookUpAlways(service, always)}
            />
          )}
        </div>
      )}
      {service && sent.length > 0 && (
        <p class="small">
          This sends {plural(sent.length, sent.every(Number) ? "card number" : "card name")}, and
          nothing else of your deck, to {service.name} (
          {new URL(service.address, document.baseURI).host}).
        </p>
      )}
      {(trouble.value || packFailed) && (
        <p class="field-error">{trouble.value ?? "This site’s card pack did not arrive."}</p>
      )}
      {unheard.length > 0 && (
        <p class="small">
          {service?.name} does not know {strangers}. If a name is misspelt, correct it in the list.
        </p>
      )}
    </>
  );
}
