import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { type CardFacts, type CheckReply, FACTS } from "../../../runtime/core";
import { Button, Notice, NumberField, plural } from "../../../ui";
import { useLab } from "../context";
import { Chips } from "../list/TagChips";
import { Tagger } from "../list/Tagger";
import { withFacts } from "../question/edits";
import type { Card } from "../question/lab";
import { isMagic, LAND } from "../question/presets";
import { copiesIn, isByNature } from "../question/tags";
import { hasUnsureTags, unknownNames, unsureTag } from "../question/unsettled";
import { NAMES_SHOWN, someNames } from "../question/words";
import { EnterFacts } from "./EnterFacts";
import { LookUpOffer, useOffer } from "./LookUpOffer";
import { MarkLands, settle } from "./MarkLands";
import { rememberEdit } from "./remembered";
import "./packs.css";

/**
 * The cards that too little is known about, and the quickest ways to tell it.
 * With `counts`, the view needs only the number of lands, and not which cards they are.
 */
export function UnknownCards({ counts }: { counts?: boolean }) {
  const { lab, change, field, answers, show, goal } = useLab();
  const { check } = answers;
  const names = unknownNames(lab.cards);
  const offer = useOffer(lab.game, names);
  const lookUp = <LookUpOffer offer={offer} />;
  const magic = isMagic(lab.game);
  const needed = magic || hasUnsureTags(check);
  const waits = !counts && !check?.unsettled && unsureTag(lab, goal, check);
  if (waits) return <WhichCount tag={waits} check={check} lookUp={lookUp} />;
  if (names.length === 0 || !(needed || offer?.useful || offer?.unheard.length)) return null;
  if (!magic && check?.unsettled) return <WhichAreBasic names={names} lookUp={lookUp} />;
  const open = check?.unknown_lands === 0 && !counts ? [] : (check?.could_be_lands ?? []);
  return (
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
            {...field("landcount")}
            placeholder={`${copiesIn(lab.cards, LAND)} known so far`}
            error={check?.lands_error ?? undefined}
          />
        )}
        {open.length > 0 && button("Mark the lands", () => show(<MarkLands names={open} />))}
        {open.length > 0 && button("None is a land", () => settle({ lab, change }, open))}
        {needed &&
          open.length <= NAMES_SHOWN &&
          button("Enter their facts", () => show(<EnterFacts names={names} />))}
      </div>
    </Notice>
  );
}

function button(label: string, onClick: () => void) {
  return (
    <Button class="small" onClick={onClick}>
      {label}
    </Button>
  );
}

/** A tag that is given by hand, to any card, is taken to be on all that have it. */
export function WhichCount(props: {
  tag: string;
  check: CheckReply | undefined;
  lookUp?: ComponentChildren;
}) {
  const { tag, check, lookUp } = props;
  const { lab, change, show } = useLab();
  const names = check?.unsure[tag] ?? [];
  const byHand = (card: Card) =>
    isByNature(card, tag) ? { ...card, tags: [...card.tags, tag] } : card;
  return (
    <Notice kind="warning">
      <p>
        <b>
          {plural(names.length, "card")} could count as {tag}
        </b>
        : {someNames(names)}.
      </p>
      {lookUp}
      <div class="row unless-locked">
        {button("Tag those that do", () => show(<Tagger start={tag} />))}
        {button("None does", () => change({ cards: lab.cards.map(byHand) }))}
        {button("Enter their facts", () => show(<EnterFacts names={names} />))}
      </div>
    </Notice>
  );
}

function WhichAreBasic({ names, lookUp }: { names: readonly string[]; lookUp: ComponentChildren }) {
  const { lab, change } = useLab();
  const [basics, setBasics] = useState<readonly string[]>([]);
  const toggle = (name: string) =>
    setBasics(basics.includes(name) ? basics.filter((n) => n !== name) : [...basics, name]);
  function factsOf(name: string) {
    const listed = lab.cards.find((card) => card.name === name)?.facts?.types?.join(" ") ?? "";
    const notBasic: Record<string, CardFacts> = FACTS.notBasic;
    return basics.includes(name) ? FACTS.basic : (notBasic[listed] ?? {});
  }
  function done() {
    const facts = names.map((name) => [name, factsOf(name)] as const);
    change((now) => withFacts(now, Object.fromEntries(facts)));
    for (const [name, known] of facts) rememberEdit(lab.game, name, known);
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
