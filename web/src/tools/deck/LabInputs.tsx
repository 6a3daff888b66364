import { useState } from "preact/hooks";
import type { Answer } from "../../state/ask";
import { DropZone, Icon, NumberField, plural, Select, toast } from "../../ui";
import { GoalBuilder } from "./goals/GoalBuilder";
import { CountingField, MulliganFields, OpeningFields, WhenFields } from "./goals/RuleFields";
import { ImportDialog, LARGEST_FILE } from "./ImportDialog";
import { CardList } from "./list/CardList";
import { withGame, withList } from "./question/edits";
import type { Card, Game, Lab, LabProps } from "./question/lab";
import { GAME_NAMES, PRESETS } from "./question/presets";
import { copiesIn } from "./question/tags";

interface Props extends LabProps {
  answer: Answer<unknown>;
  onTag(tag: string): void;
}

/** The question: a game, its cards, a goal, and the rules, folded. */
export function LabInputs({ lab, change, answer, onTag }: Props) {
  const [importing, setImporting] = useState(false);
  const [list, setList] = useState("");
  const shared = { lab, change, answer };

  function changeWithUndo(part: Partial<Lab>, message: string) {
    change(part);
    toast(message, { label: "Undo", run: () => change(lab) });
  }

  function chooseGame(game: Game) {
    changeWithUndo(withGame(lab, game), `Using the rules of ${PRESETS[game].label}.`);
  }

  function takeList(cards: Card[], game: Game) {
    setImporting(false);
    changeWithUndo(withList(lab, cards, game), `Imported ${plural(copiesIn(cards), "card")}.`);
  }

  function dropList(text: string) {
    setList(text);
    setImporting(true);
  }

  return (
    <DropZone onText={dropList} maxBytes={LARGEST_FILE}>
      <div class="deck-top">
        <Select
          label="Game"
          value={lab.game}
          options={GAME_NAMES.map((value) => ({ value, label: PRESETS[value].label }))}
          onChange={chooseGame}
        />
        <NumberField label="Deck size" value={lab.deck} onChange={(deck) => change({ deck })} />
        <button type="button" class="button unless-locked" onClick={() => setImporting(true)}>
          <Icon name="upload" />
          Import a list
        </button>
      </div>
      {answer.errorFor("deck") && <p class="field-error">{answer.errorFor("deck")}</p>}
      <CardList {...shared} onTag={onTag} changeWithUndo={changeWithUndo} />
      <GoalBuilder
        label="Goal"
        goal={lab.goal}
        cards={lab.cards}
        onChange={(goal) => change({ goal })}
        error={answer.error?.field === "goal" ? answer.error : undefined}
      />
      {(lab.counting === "distinct" || lab.cards.some((card) => card.tags.length > 0)) && (
        <CountingField lab={lab} change={change} />
      )}
      <WhenFields {...shared} />
      <div>
        <MulliganFields {...shared} />
        <OpeningFields {...shared} />
      </div>
      {importing && (
        <ImportDialog
          game={lab.game}
          text={list}
          onText={setList}
          onUse={takeList}
          onClose={() => setImporting(false)}
        />
      )}
    </DropZone>
  );
}
