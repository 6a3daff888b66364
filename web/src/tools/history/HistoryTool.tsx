import { useEffect, useState } from "preact/hooks";
import type { EquityReply } from "../../poker/spot/reply";
import { equityRequest } from "../../poker/spot/spot";
import { useAsk } from "../../state/ask";
import { useQuestion } from "../../state/question";
import { Result } from "../../state/Result";
import { announce, GAMES, Notice, plural, Section, ToolLayout } from "../../ui";
import { HandPicker, UnreadHands } from "./HandPicker";
import { Holdings } from "./Holdings";
import { momentOf } from "./moment";
import { Paste } from "./Paste";
import { aboutHand, CODEC, type Question } from "./question";
import type { Hand, HistoryReply } from "./reply";
import { Stepper } from "./Stepper";
import { type Source, sourceOf, useHands } from "./useHands";
import { Verdict } from "./Verdict";
import "./history.css";

// Text without a readable hand stays in the address too, if it is as short as a hand.
const LONGEST_KEPT = 30_000;

export function HistoryTool() {
  const [question, setQuestion] = useQuestion(CODEC);
  const change = (change: Partial<Question>) => setQuestion((now) => ({ ...now, ...change }));
  const [source, setSource] = useState(() => firstSource(question));
  const list = useHands(source, (hands) => {
    const text = hands[0]?.text ?? (source.text.length > LONGEST_KEPT ? "" : source.text);
    setQuestion((now) => {
      const same = now.text === source.text || hands.some((hand) => hand.text === now.text);
      return same ? now : aboutHand(text, now.dead);
    });
  });
  const { hands = [], unread = [] } = list.reply ?? {};
  useEffect(() => {
    if (hands.length > 1) announce(`Read ${plural(hands.length, "hand")}.`);
  }, [list.reply]);

  const replay = useAsk<HistoryReply>(
    hands.length ? { ask: "history", text: question.text } : null,
  );
  const hand = replay.last?.reply.hands[0];
  const moment = hand && momentOf(hand, question);
  const answer = useAsk<EquityReply>(moment && equityRequest(moment.spot), { after: replay });

  const inputs = (
    <>
      <Paste source={source} error={list.errorFor("text")} onChange={setSource} />
      <UnreadHands unread={unread} />
      {hands.length > 1 && (
        <HandPicker
          hands={hands}
          chosen={question.text}
          onChoose={({ text }) => setQuestion(aboutHand(text, question.dead))}
        />
      )}
      {hand && moment && (
        <>
          <About hand={hand} />
          <Stepper hand={hand} moment={moment} onChange={change} />
        </>
      )}
    </>
  );
  const result =
    hands.length || list.busy || list.failure ? (
      <Result answer={list.final ? replay : (list as typeof replay)}>
        {() => hand && moment && <Verdict {...{ moment, answer }} currency={hand.currency} />}
      </Result>
    ) : (
      <p class="result-empty">Paste a hand, or open or drop a file of them.</p>
    );
  return (
    <ToolLayout
      title="Hand history"
      intro="Step through a real hand, with the equity and the price of each call."
      inputs={inputs}
      result={result}
    >
      {moment && (
        <Section title="Hands and ranges" hint="Put an unknown hand on a range" open>
          <Holdings {...{ moment, question, answer }} onChange={change} />
        </Section>
      )}
    </ToolLayout>
  );
}

function firstSource({ text }: Question): Source {
  // The example stays out of the box, so that a paste does not land in the middle of it.
  if (text === CODEC.example.text) return { text, name: "an example" };
  return sourceOf(text) ?? { text };
}

function About({ hand: { site, id, game, title, notes } }: { hand: Hand }) {
  return (
    <>
      <p class="history-about">
        <strong>{`${site} hand ${id && `#${id}`}`}</strong>{" "}
        <span class="muted small">{site === "PHH" ? `${GAMES[game].label} ${title}` : title}</span>
      </p>
      {notes.length > 0 && (
        <Notice>
          {notes.map((note) => (
            <p key={note}>{note}</p>
          ))}
        </Notice>
      )}
    </>
  );
}
