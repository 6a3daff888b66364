import { useMemo, useRef, useState } from "preact/hooks";
import type { CheckReply } from "../../../runtime/core";
import { undoable } from "../../../state/undo";
import { Button, count, inOrder } from "../../../ui";
import { useLab } from "../context";
import { RememberedCards } from "../packs/RememberedCards";
import type { Card, Lab } from "../question/lab";
import { isMagic } from "../question/presets";
import { copiesOf } from "../question/tags";
import { isUnsettled, unknownNames } from "../question/unsettled";
import { pinned } from "../question/versions";
import { AddCard } from "./AddCard";
import { CardDialog } from "./CardDialog";
import { CopyList } from "./CopyList";
import { Curve } from "./Curve";
import { copiesAt, ListRow, type Place } from "./ListRow";
import { listedInWords } from "./SketchCards";
import { SwapDialog } from "./SwapDialog";
import { TagChips } from "./TagChips";
import { Tagger } from "./Tagger";
import "./list.css";

interface Group {
  name: string;
  place: Place;
  cards: Card[];
}

/** The list by type, under its curve and colours. A tap on a card shows what can be done to it. */
export function DeckList({ onPin }: { onPin(): void }) {
  const { lab, change, answers, show } = useLab();
  const [row, setRow] = useState<{ index: number; place: Place }>();
  const list = useRef<HTMLDivElement>(null);
  const fault = answers.faultIn("cards");
  const { check } = answers;
  const warning = check?.size_warning;
  // Every answer's progress draws the lab again, and a hundred rows need not follow.
  const groups = useMemo(
    () =>
      groupsOf(lab, check, row).map(({ name, place, cards }) => (
        <div key={name}>
          <h2>
            {name}{" "}
            <span class="deck-aside">
              {count(cards.reduce((sum, card) => sum + copiesAt(card, place), 0))}
            </span>
          </h2>
          <ul aria-label={name}>
            {cards.map((card) => {
              const index = lab.cards.indexOf(card);
              const open = row?.index === index && row.place === place;
              return (
                <ListRow
                  key={index}
                  {...{ lab, card, place, open }}
                  group={name}
                  error={fault?.index === index ? fault.message : undefined}
                  onToggle={() => setRow(open ? undefined : { index, place })}
                  onSwap={() => show(<SwapDialog card={card} place={place} onSwapped={leaveRow} />)}
                  onEdit={() => show(<CardDialog index={index} onGone={leaveRow} />)}
                />
              );
            })}
          </ul>
        </div>
      )),
    [lab, row, fault?.index, fault?.message],
  );
  return (
    <>
      {check && !isUnsettled(lab, check) && (
        <Curve summary={check} partial={unknownNames(lab.cards).length > 0} />
      )}
      <div class="deck-tags">
        <TagChips onTag={(tag) => show(<Tagger start={tag} />)} />
      </div>
      <AddCard />
      <div class="deck-buttons unless-locked">
        <Button class="quiet small" onClick={() => show(<Tagger />)}>
          Tag cards
        </Button>
        <Button
          class="quiet small"
          icon="pin"
          onClick={() => {
            change(pinned(lab));
            onPin();
            undoable("Pinned this version. Edit the cards, and see the difference under Tune.");
          }}
        >
          {lab.pinned ? "Pin again" : "Pin to compare"}
        </Button>
        <Button class="quiet small" onClick={() => show(<CopyList />)}>
          Copy the list
        </Button>
        <RememberedCards />
      </div>
      {/* Always one line, so that no row moves under a finger when the size goes wrong. */}
      <p class={warning ? "one-line deck-warning" : "one-line deck-aside"} role="status">
        {warning ?? listedInWords(lab)}
      </p>
      {fault && fault.index === undefined && <p class="field-error">{fault.message}</p>}
      <div class="stack deck-groups" ref={list} tabIndex={-1}>
        {groups}
      </div>
    </>
  );

  /** The row may have gone, and the focus with it. */
  function leaveRow() {
    setRow(undefined);
    list.current?.focus({ preventScroll: true });
  }
}

/** The open row stays where it is when its last copy leaves, so that a slip can be taken back. */
function groupsOf(
  lab: Lab,
  check: CheckReply | undefined,
  open?: { index: number; place: Place },
): Group[] {
  const isOpen = (card: Card, place: Place) =>
    open?.place === place && lab.cards[open.index] === card;
  const value = (card: Card) => card.about?.mana_value ?? 0;
  const sorted = lab.cards.toSorted((a, b) => value(a) - value(b) || inOrder(a.name, b.name));
  const elsewhere = (card: Card) => !copiesOf(card) && (card.side || card.leader);
  const deck = sorted.filter(
    (card) => !elsewhere(card) || card.was?.copies || isOpen(card, "deck"),
  );
  const types = check?.groups.map(({ name }) => name) ?? [];
  const typed = types.some((name) => name !== "Other" && name !== "Unknown");
  const typeOf = (card: Card) => (typed ? (card.about?.group ?? "Unknown") : "Deck");
  const groups: Group[] = [
    {
      name: isMagic(lab.game) ? "Commander" : "Leader",
      place: "leader",
      cards: sorted.filter((card) => card.leader),
    },
    ...[...new Set([...types, ...deck.map(typeOf)])].map((name) => ({
      name,
      place: "deck" as const,
      cards: deck.filter((card) => typeOf(card) === name),
    })),
    {
      name: "Sideboard",
      place: "side",
      cards: sorted.filter((card) => card.side || isOpen(card, "side")),
    },
  ];
  return groups.filter(({ cards }) => cards.length > 0);
}
