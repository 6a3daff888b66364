import { headlineOf } from "../../poker/price";
import { forumText, resultTable, spotName } from "../../poker/spot/words";
import { Actions } from "../../sharing/Actions";
import { STREETS } from "./line/steps";
import { stepInWords, titled } from "./line/words";
import type { Parts } from "./parts";

/** Copying, saving and embedding the result on screen. */
export function Sharing({ study, chips }: Parts) {
  const { question, request, answer, names } = study;
  const { reply } = answer;
  const spot = { ...question, players: request.players, board: request.board };
  const steps = STREETS.slice(0, STREETS.indexOf(study.street) + 1).flatMap((street) =>
    question.line
      .flatMap((step) => study.resultAt(step) ?? [])
      .filter((step) => step.street === street && step.status === "applied")
      .map(
        (step) =>
          `${titled(street)}: ${names[step.seat]} goes on with ${stepInWords(step, study.game)}`,
      ),
  );
  const starts = question.players.flatMap((text, seat) =>
    text.trim() && text !== request.players[seat] ? `${names[seat]} starts with ${text}` : [],
  );
  const verdict = headlineOf(chips);
  const notes = [...starts, ...steps, verdict?.says ?? "", verdict?.price ?? ""].filter(Boolean);
  return (
    <Actions
      name={spotName({
        ...question,
        players: question.players.map((text, seat) => question.names[seat] || text),
      })}
      link={{ ...(reply?.seed !== undefined && { seed: reply.seed }) }}
      text={() => reply && [forumText(spot, reply), ...notes].join("\n")}
      table={() => reply && resultTable(spot, reply, names, notes)}
    />
  );
}
