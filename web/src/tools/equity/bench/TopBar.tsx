import { useSignalEffect } from "@preact/signals";
import { useRef } from "preact/hooks";
import { money } from "../../../poker/price/amounts";
import { stroking } from "../../../poker/spot/stroking";
import { chanceIn, methodDetail, methodName, spokenResult } from "../../../poker/spot/words";
import { Result } from "../../../state/Result";
import { Inputs, margin, seriesColor } from "../../../ui";
import { BoardField } from "../inputs/BoardField";
import { SPOT_FIELDS } from "../inputs/Options";
import type { Parts } from "../parts";
import { Values } from "../solver/Values";
import { liveSeats, type Study } from "../study";

/** The equity and the board. On a phone they stay in view. */
export function TopBar({ study, solution }: Parts) {
  // An error about the whole table has no field to stand beside.
  const fields = SPOT_FIELDS.filter(
    (field) => field !== "players" || study.answer.error?.index !== undefined,
  );
  // An error may need more room, but not in the middle of a stroke.
  const bar = useRef<HTMLElement>(null);
  useSignalEffect(() => {
    const height = stroking.value ? `${bar.current?.getBoundingClientRect().height}px` : "";
    bar.current?.style.setProperty("height", height);
  });
  return (
    <div class="stack tight bench-top">
      <section class="panel bench-answer" aria-label="Answer" ref={bar}>
        {solution ? <Values {...{ study, solution }} /> : <Shares {...{ study, fields }} />}
      </section>
      <div
        class="panel bench-board"
        data-shown={study.street === study.dealt ? 5 : study.board.length}
      >
        <Inputs>
          <BoardField study={study} byStreet />
        </Inputs>
      </div>
    </div>
  );
}

/** The equity of each player who is still in. Errors about `fields` stand beside those. */
export function Shares({ study, fields }: { study: Study; fields: readonly string[] }) {
  const { answer, names, betting, question } = study;
  const { pot, stack } = (question.actions.length > 0 && betting.last?.reply) || {};
  return (
    <Result {...{ answer, fields }} main announce={(reply) => spokenResult(reply, names)}>
      {(reply) => {
        const live = [...reply.players.entries()].filter(([at]) => liveSeats(study).includes(at));
        return (
          <>
            <ol class={`bench-shares${live.length > 2 ? " bench-many" : ""}`}>
              {live.map(([seat, { equity, stderr }]) => (
                <li key={seat} class="equity-share" style={{ "--seat": seriesColor(seat) }}>
                  <strong>{chanceIn(reply)(equity)}</strong>
                  <span>
                    <span class="equity-name">{names[seat]}</span>
                    {reply.method === "simulation" && <span>{margin(stderr)}</span>}
                  </span>
                </li>
              ))}
            </ol>
            <span class="meter bench-meter" aria-hidden="true">
              {live.map(([seat, { equity }]) => (
                <span key={seat} style={{ flex: equity, background: seriesColor(seat) }} />
              ))}
            </span>
            <p class="bench-point">
              <span class="bench-method" title={methodDetail(reply)}>
                {methodName(reply)} equity, {study.street}
              </span>
              {pot ? (
                <span class="bench-pot">
                  <span>
                    Pot <b>{money(pot, question.currency)}</b>
                  </span>{" "}
                  {stack != null && (
                    <span>
                      Stack <b>{money(stack, question.currency)}</b>
                    </span>
                  )}
                </span>
              ) : null}
            </p>
          </>
        );
      }}
    </Result>
  );
}
