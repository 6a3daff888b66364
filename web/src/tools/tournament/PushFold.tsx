import { studyLink } from "../../poker/hand/link";
import { money, signed } from "../../poker/price/amounts";
import { gainUnit, PlayGrid, playTitle } from "../../poker/price/PlayGrid";
import type { HandOver, SeatRange, SpotReply } from "../../runtime/core";
import { Actions } from "../../sharing/Actions";
import { Result } from "../../state/Result";
import { Button, copyText, decimal, Fold, Inputs, LIST, mode, Notices, Table } from "../../ui";
import { LockButtons, Locks } from "./Locks";
import type { Asking, Question } from "./question";
import { SeatStrip } from "./SeatStrip";
import { FIELDS } from "./TableInputs";
import { caption, POSITIONS, seatName, spotWords } from "./words";

function titleOf(question: Question, range: SeatRange): string {
  const comma = range.after.length > 0 || range.raised ? "" : ",";
  return `${playTitle(seatName(question, range.seat), range)}${comma} ${spotWords(question, range)}`;
}

/** Rounded up, so that it stays a bound. */
function bound({ exploitability, exploitability_margin, big_blind, unit }: SpotReply): string {
  const places = exploitability_margin ? 3 : 5;
  const up = (size: number) =>
    decimal(Math.max(1, Math.ceil((10 ** places * size) / big_blind)) / 10 ** places, places);
  const most =
    up(exploitability) + (exploitability_margin ? ` ± ${up(exploitability_margin)}` : "");
  const worth = unit === "prizes" ? "' worth of prizes" : "";
  return `On real deals, no seat can add more than ${most} big blinds${worth} a hand by changing its play.`;
}

function bountyWords(question: Question, { bounty_blinds: blinds, range }: SpotReply): string {
  if (!blinds || !range) return "";
  const rivals = [...blinds.keys()].filter(
    (seat) => range.after.includes(seat) || seat > range.seat,
  );
  const each = rivals.map(
    (seat) => `${decimal(blinds[seat] ?? 0, 1)} for ${seatName(question, seat)}`,
  );
  return `What a knockout pays at once, in big blinds: ${LIST.format(each)}.`;
}

/** The equilibrium, one spot at a time. */
export function PushFold(props: Asking<SpotReply>) {
  const { question, answer } = props;
  const { reply } = answer;
  const text = () =>
    answer.final && reply?.range
      ? [
          caption(question),
          `${titleOf(question, reply.range)}: ${reply.range.text || "nothing"}`,
          ...reply.assumptions,
          bound(reply),
        ].join("\n")
      : undefined;
  const isFigure = Boolean(mode.value.show);
  return (
    <>
      {!isFigure && question.stacks.length <= POSITIONS.length && (
        <Inputs>
          <SeatStrip {...props} />
        </Inputs>
      )}
      <Result
        answer={answer}
        main
        fields={[...FIELDS, "locks", "opening"]}
        announce={({ range }) => (range ? `${titleOf(question, range)}.` : "")}
      >
        {(shown) => <Spot {...props} reply={shown} />}
      </Result>
      {!isFigure && <Locks {...props} />}
      <Actions text={text} grid />
    </>
  );
}

function Spot(props: Asking & { reply: SpotReply }) {
  const { question, answer, reply } = props;
  const { range, classes, study } = reply;
  const unit = gainUnit(reply.unit === "prizes", reply.big_blind);
  const bounties = bountyWords(question, reply);
  const inUnit = (chips: number[], seat: number) => (chips[seat] ?? 0) / unit.size;
  const gain = (seat: number) =>
    signed(inUnit(reply.values, seat), inUnit(reply.value_margins, seat));
  return (
    <div class={range && !mode.value.show ? "stack tournament-spot" : "stack"}>
      {!range ? (
        <p>
          {seatName(question, question.you)} has no choice to make here: either all have folded, or
          its blind already covers all that can be won. Tap another seat, or put one in.
        </p>
      ) : mode.value.show === "answer" ? (
        <p>
          <strong>{titleOf(question, range)}:</strong>{" "}
          {range.text.replaceAll(",", ", ") || "nothing"}
        </p>
      ) : (
        <PlayGrid title={titleOf(question, range)} {...{ range, classes, unit }} />
      )}
      <div class="stack">
        {range && (
          <div class="row">
            <LockButtons {...props} range={range} />
            <Button
              class="quiet small"
              disabled={!range.text}
              onClick={() => copyText(range.text, "Copied the range.")}
            >
              Copy the range
            </Button>
            {study?.players.every(Boolean) && (
              <a class="button quiet small unless-locked" href={linkOf(question, study)}>
                Study this spot
              </a>
            )}
          </div>
        )}
        {bounties && <p class="small">{bounties}</p>}
        <Notices notes={reply.notes} />
        <p class="small">
          <strong>
            {!answer.final && "Still tightening. "}
            {bound(reply)}
          </strong>{" "}
          <span class="muted">{reply.assumptions.join(" ")}</span>
        </p>
        <Fold title="Each seat's mean gain">
          <Table
            caption={`For one hand, in ${unit.name}`}
            rows={[...reply.values.keys()]}
            columns={[
              { title: "Seat", show: (seat) => seatName(question, seat) },
              { title: "Mean gain", numeric: true, show: gain },
              {
                title: "Could add",
                numeric: true,
                show: (seat) => money(inUnit(reply.regrets, seat)),
              },
            ]}
          />
        </Fold>
      </div>
    </div>
  );
}

function linkOf(question: Question, { players, seats, hand }: HandOver): string {
  return studyLink({ players }, { ...hand, names: seats.map((seat) => seatName(question, seat)) });
}
