import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type CardFacts, FACTS } from "../../../runtime/core";
import { Button, Notice, NumberField, plural } from "../../../ui";
import type { AnswerProps } from "../answers";
import { Chips } from "../list/TagChips";
import { withFacts } from "../question/edits";
import { isMagic, LAND } from "../question/presets";
import { copiesIn } from "../question/tags";
import { unknownNames } from "../question/unsettled";
import { NAMES_SHOWN, someNames } from "../question/words";
import { enterFacts } from "./EnterFacts";
import { LookUpOffer, useOffer } from "./LookUpOffer";
import { MarkLands, settle } from "./MarkLands";
import { rememberEdit } from "./remembered";
import "./packs.css";

/**
 * The cards that too little is known about, and the quickest ways to tell it.
 * With `counts`, the view needs only the number of lands, and not which cards they are.
 */
export function UnknownCards(props: AnswerProps & { counts?: boolean }) {
  const {
    lab,
    change,
    answers: { check },
    counts,
  } = props;
  const names = unknownNames(lab.cards);
  const offer = useOffer(lab, names);
  const [marking, setMarking] = useState<readonly string[] | undefined>(undefined);
  const lookUp = <LookUpOffer {...props} offer={offer} />;
  const magic = isMagic(lab.game);
  const needed = magic || Boolean(check?.unsure.length);
  if (names.length === 0 || !(needed || offer?.useful || offer?.unheard.length)) return null;
  if (!magic && check?.unsettled) return <WhichAreBasic {...props} names={names} lookUp={lookUp} />;
  const open = check?.unknown_lands === 0 && !counts ? [] : (check?.could_be_lands ?? []);
  const button = (label: string, onClick: () => void) => (
    <Button class="small" onClick={onClick}>
      {label}
    </Button>
  );
  return (
    <>
      <Notice kind={open.length > 0 ? "warning" : "info"}>
        <p>
          <b>
            {plural(names.length, "card is", "cards are")} not known
            {open.length > 0 &&
              (names.length > 1 ? ", and some could be lands" : ", and could be a land")}
          </b>
          : {someNames(names)}.
        </p>
        {lookUp}
        <div class="row unknown-ways unless-locked">
          {counts && open.length > 0 && (
            <NumberField
              label="Lands in the whole deck"
              value={lab.landcount}
              placeholder={`${copiesIn(lab.cards, LAND)} known so far`}
              error={check?.lands_error ?? undefined}
              onChange={(landcount) => change({ landcount })}
            />
          )}
          {open.length > 0 && button("Mark the lands", () => setMarking(open))}
          {open.length > 0 && button("None is a land", () => settle(props, open))}
          {needed &&
            open.length <= NAMES_SHOWN &&
            button("Enter their facts", () => enterFacts(names))}
        </div>
      </Notice>
      {marking && <MarkLands {...props} names={marking} onClose={() => setMarking(undefined)} />}
    </>
  );
}

interface Unknown extends AnswerProps {
  names: readonly string[];
  lookUp: ComponentChildren;
}

function WhichAreBasic({ lab: { game, cards }, change, names, lookUp }: Unknown) {
  const [basics, setBasics] = useState<readonly string[]>([]);
  const toggle = (name: string) =>
    setBasics(basics.includes(name) ? basics.filter((n) => n !== name) : [...basics, name]);
  function factsOf(name: string) {
    const listed = cards.find((card) => card.name === name)?.facts?.types?.join(" ") ?? "";
    const notBasic: Record<string, CardFacts> = FACTS.notBasic;
    return basics.includes(name) ? FACTS.basic : (notBasic[listed] ?? {});
  }
  function done() {
    const facts = names.map((name) => [name, factsOf(name)] as const);
    change((now) => withFacts(now, Object.fromEntries(facts)));
    for (const [name, known] of facts) rememberEdit(game, name, known);
  }
  return (
    <Notice kind="warning">
      <p>
        <b>The list does not say which Pokémon are Basic.</b>
      </p>
      {lookUp}
      <div class="stack tight unless-locked">
        <p>Tap each that is Basic:</p>
        <Chips tags={names} pressed={(name) => basics.includes(name)} onPress={toggle} />
        <div class="row">
          <Button class={basics.length > 0 ? "small primary" : "small quiet"} onClick={done}>
            {basics.length > 0 ? "These are the Basics" : "None is Basic"}
          </Button>
        </div>
      </div>
    </Notice>
  );
}
