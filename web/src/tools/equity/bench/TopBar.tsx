import { chanceIn, methodDetail, methodName, spokenResult } from "../../../poker/spot/words";
import { Result } from "../../../state/Result";
import { Inputs, margin, seriesColor } from "../../../ui";
import { BoardField } from "../inputs/BoardField";
import { SPOT_FIELDS } from "../inputs/Options";
import type { Parts } from "../parts";

/** The equity and the board. On a phone they stay in view. */
export function TopBar({ study }: Parts) {
  const { answer, names } = study;
  const name = (seat: number) => names[seat] ?? "";
  // An error about the whole table has no field to stand beside.
  const fields = SPOT_FIELDS.filter(
    (field) => field !== "players" || answer.error?.index !== undefined,
  );
  return (
    <div class="bench-top">
      <section class="panel bench-answer" aria-label="Answer">
        <Result {...{ answer, fields }} main announce={(reply) => spokenResult(reply, name)}>
          {(reply) => (
            <>
              <ol class={`bench-shares${reply.players.length > 2 ? " bench-many" : ""}`}>
                {reply.players.map(({ equity, stderr }, seat) => (
                  <li key={seat} class="equity-share" style={{ "--seat": seriesColor(seat) }}>
                    <strong>{chanceIn(reply)(equity)}</strong>
                    <span>
                      <span class="equity-name">{name(seat)}</span>
                      {reply.method === "simulation" && <span>{margin(stderr)}</span>}
                    </span>
                  </li>
                ))}
              </ol>
              <span class="meter bench-meter" aria-hidden="true">
                {reply.players.map(({ equity }, seat) => (
                  <span key={seat} style={{ flex: equity, background: seriesColor(seat) }} />
                ))}
              </span>
              <p class="bench-method" title={methodDetail(reply)}>
                {methodName(reply)} equity, {study.street}
              </p>
            </>
          )}
        </Result>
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
