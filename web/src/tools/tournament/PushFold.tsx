import { useState } from "preact/hooks";
import { signed } from "../../poker/price/amounts";
import { PlayGrid } from "../../poker/price/PlayGrid";
import type { PushFoldReply, SeatRange } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import type { Answer } from "../../state/ask";
import { linkTo } from "../../state/link";
import { Result } from "../../state/Result";
import { copyText, DataTable, decimal, Fold, Notice, percent } from "../../ui";
import type { Question } from "./question";
import { FIELDS, seatNames } from "./TableInputs";

interface Props {
  reply: PushFoldReply;
  names: readonly string[];
}

function describe({ seat, against, share }: SeatRange, names: readonly string[]): string {
  const move = against === null ? "shoves" : `calls ${names[against]} with`;
  return `${names[seat]} ${move} ${percent(share)}`;
}

/** Rounded up, so that it stays a bound. */
function bound({ exploitability, big_blind, unit }: PushFoldReply): string {
  const most = decimal(Math.max(1, Math.ceil((1e5 * exploitability) / big_blind)) / 1e5, 5);
  const worth = unit === "prizes" ? "' worth of prizes" : "";
  return `In this model, no seat can add more than ${most} big blinds${worth} a hand by changing its play.`;
}

/** The equilibrium: one seat's shoves, beside a later seat's calls. */
export function PushFold({
  question,
  answer,
}: {
  question: Question;
  answer: Answer<PushFoldReply>;
}) {
  const names = seatNames(question);
  const solved = answer.final ? answer.reply : undefined;
  const title = `Push/fold: ${question.stacks.join(" / ")} at ${question.small}/${question.big}`;
  const text = (reply: PushFoldReply) => [
    title,
    ...reply.ranges.map((range) => `${describe(range, names)}: ${range.text || "nothing"}`),
    ...reply.assumptions,
    bound(reply),
  ];
  const summary = ({ ranges }: PushFoldReply) =>
    ranges.flatMap((range) => (range.against === null ? `${describe(range, names)}.` : []));
  return (
    <>
      <Result answer={answer} main fields={FIELDS} announce={(reply) => summary(reply).join(" ")}>
        {(reply) => {
          // An earlier answer may be for other seats.
          const called = reply.positions.length === names.length ? names : reply.positions;
          return <Solution reply={reply} names={called} final={answer.final} />;
        }}
      </Result>
      <Actions text={() => solved && text(solved).join("\n")} />
    </>
  );
}

function Solution({ reply, names, final }: Props & { final: boolean }) {
  const [chosen, setChosen] = useState({ shover: 0, caller: Number.POSITIVE_INFINITY });
  const { ranges, classes } = reply;
  const firsts = ranges.filter(({ against }) => against === null);
  const shoves = firsts[chosen.shover] ?? firsts.at(-1);
  const answers = ranges.filter(({ against }) => against === shoves?.seat);
  const calls = answers.find(({ seat }) => seat === chosen.caller) ?? answers.at(-1);
  if (!shoves || !calls) return null;
  const unit =
    reply.unit === "chips"
      ? { size: reply.big_blind, name: "big blinds" }
      : { size: 1, name: "prizes" };
  const sides = [
    { key: "shover", label: "First in", options: firsts, range: shoves },
    { key: "caller", label: "Caller", options: answers, range: calls },
  ];
  const both = {
    p: [shoves.text, calls.text],
    name: [shoves, calls].map(({ seat }) => names[seat] ?? ""),
  };
  return (
    <>
      <div class="tournament-grids">
        {sides.map(({ key, label, options, range }) => (
          <section key={key} aria-label={label}>
            {names.length > 2 && (
              <fieldset class="tournament-seats">
                <legend class="field-head">{label}</legend>
                {options.map(({ seat, share }) => (
                  <button
                    key={seat}
                    type="button"
                    class="button small"
                    aria-pressed={seat === range.seat}
                    onClick={() => setChosen({ ...chosen, [key]: seat })}
                  >
                    <span>{names[seat]}</span> <span>{Math.round(100 * share)}%</span>
                  </button>
                ))}
              </fieldset>
            )}
            <div class="stack">
              <PlayGrid title={describe(range, names)} {...{ range, classes, unit }} />
              <button
                type="button"
                class="button quiet small"
                disabled={!range.text}
                onClick={() => copyText(range.text, "Copied the range.")}
              >
                Copy the range
              </button>
            </div>
          </section>
        ))}
      </div>
      {shoves.text && calls.text && (
        <p class="unless-locked">
          <a href={linkTo("equity", both)}>Open both ranges in the equity tool</a>
        </p>
      )}
      {reply.notes.map((note) => (
        <Notice key={note}>{note}</Notice>
      ))}
      <p class="small">
        <strong class="tournament-bound">
          {!final && "Still tightening. "}
          {bound(reply)}
        </strong>{" "}
        <span class="muted">{reply.assumptions.join(" ")}</span>
      </p>
      <Fold title="Each seat's mean gain">
        <Values {...{ reply, names, unit }} />
      </Fold>
    </>
  );
}

function Values({ reply, names, unit }: Props & { unit: { size: number; name: string } }) {
  const figure = (title: string, figures: readonly number[]) => ({
    title,
    numeric: true,
    value: (seat: number) => (figures[seat] ?? 0) / unit.size,
    show: (seat: number) => signed((figures[seat] ?? 0) / unit.size),
  });
  return (
    <DataTable
      caption={`For one hand, in ${unit.name}`}
      columns={[
        { title: "Seat", value: (seat: number) => names[seat] ?? "" },
        figure("Mean gain", reply.values),
        figure("Could add", reply.regrets),
      ]}
      rows={[...names.keys()]}
    />
  );
}
