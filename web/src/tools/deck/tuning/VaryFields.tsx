import { Button, IconButton, NumberField } from "../../../ui";
import { useGoal } from "../context";
import { Choose } from "../pieces";
import { put, type Varied } from "../question/lab";
import { copiesIn, distinctTags, sameTag, tagsAndNames, tagsIn } from "../question/tags";

const MOST_VARIED = 6;

/** The cards and tags whose counts a search may change, and within what bounds. */
export function VaryFields() {
  const { lab, change, goal } = useGoal();
  const free = (tag: string) => !lab.vary.some((varied) => sameTag(varied.tag, tag));
  const asked = tagsIn(goal.ways).filter(free);
  const offered = distinctTags([...asked, ...tagsAndNames(lab.cards).filter(free)]);
  const add = (tags: string[]) =>
    change({
      vary: [...lab.vary, ...tags.map((tag) => ({ tag, least: "", most: "" }))].slice(
        0,
        MOST_VARIED,
      ),
    });
  const set = (index: number, varied?: Varied) => change({ vary: put(lab.vary, index, varied) });
  return (
    <>
      {lab.vary.length > 0 && (
        <div class="deck-seen deck-vary">
          {["Vary", "Fewest", "Most", ""].map((title) => (
            <span key={title} class="deck-aside">
              {title}
            </span>
          ))}
          {lab.vary.flatMap((varied, index) => [
            <span key={index}>
              {varied.tag} <span class="deck-aside">now {copiesIn(lab.cards, varied.tag)}</span>
            </span>,
            ...(["least", "most"] as const).map((end) => (
              <NumberField
                key={`${end}${index}`}
                label={`${varied.tag}: at ${end}`}
                hideLabel
                placeholder="any"
                value={varied[end]}
                onChange={(value) => set(index, { ...varied, [end]: value })}
              />
            )),
            <IconButton
              key={`drop${index}`}
              icon="close"
              small
              label={`Stop varying ${varied.tag}`}
              onClick={() => set(index)}
            />,
          ])}
        </div>
      )}
      <div class="row deck-pick unless-locked">
        {lab.vary.length === 0 && asked.length > 1 && (
          <Button onClick={() => add(asked)}>Vary what the goal asks for</Button>
        )}
        {lab.vary.length < MOST_VARIED && (
          <Choose
            label="A card or tag to vary"
            prompt="Vary a card or tag…"
            options={offered}
            onChoose={(tag) => add([tag])}
          />
        )}
      </div>
    </>
  );
}
