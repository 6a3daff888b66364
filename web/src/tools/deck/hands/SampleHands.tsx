import { useState } from "preact/hooks";
import type { HandsReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { Button, plural } from "../../../ui";
import { useFurther, useGoal } from "../context";
import { question } from "../question/request";
import { tagKey, usefulCards } from "../question/tags";
import { newSeed } from "./request";
import "./hands.css";

type Names = (string | null)[];

function tally({ hands }: HandsReply): string {
  return `The goal is met in ${hands.filter((hand) => hand.met).length} of these ${hands.length} hands.`;
}

export function SampleHands() {
  const { lab, goal } = useGoal();
  const [seed, setSeed] = useState(newSeed);
  const answer = useFurther({ ask: "deck_hands", ...question(lab, goal), seed });
  const useful = new Set(usefulCards(lab.cards, goal.ways).map((card) => tagKey(card.name)));
  return (
    <>
      <Button onClick={() => setSeed(newSeed())}>Deal again</Button>
      <Result answer={answer} announce={tally}>
        {(reply) => (
          <>
            <p class="small">{tally(reply)}</p>
            <ol class="stack small deck-samples">
              {reply.hands.map((sample, index) => (
                <li key={index} class={sample.met ? "deck-met" : undefined}>
                  <p>
                    <strong>{sample.met ? "✓ Meets the goal" : "✗ Misses the goal"}</strong>
                    {sample.redeals > 0 && ` after ${plural(sample.redeals, "mulligan")}`}
                  </p>
                  <dl>
                    <Pile label="Hand" names={sample.hand} useful={useful} />
                    <Pile label="Put back" names={sample.returned} useful={new Set()} />
                    <Pile label="Drawn" names={sample.drawn} useful={useful} />
                    <Pile label="Found" names={sample.found} useful={useful} />
                  </dl>
                </li>
              ))}
            </ol>
            <p class="fine-print">{reply.assumptions}</p>
          </>
        )}
      </Result>
    </>
  );
}

function Pile({ label, names, useful }: { label: string; names: Names; useful: Set<string> }) {
  if (names.length === 0) return null;
  return (
    <>
      <dt>{label}</dt>
      <dd>
        {names.map((name, index) => (
          <span key={index} class={name && useful.has(tagKey(name)) ? "deck-useful" : undefined}>
            {name ?? "Other"}{" "}
          </span>
        ))}
      </dd>
    </>
  );
}
