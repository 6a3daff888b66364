import { writeSolved } from "../../poker/solver/link";
import { forumText, resultTable, spotName } from "../../poker/spot/words";
import { Actions } from "../../sharing/Actions";
import { RangeFigure } from "./bench/RangeFigure";
import { lineInWords } from "./line/words";
import type { Parts } from "./parts";
import { SolvedFigure } from "./solver/SolvedFigure";
import { solvedTable, solvedText } from "./solver/words";
import { liveSeats, ofLive } from "./study";

/** Copying, saving and embedding the result on screen. */
export function Sharing(parts: Parts) {
  const { study, bench, chips, solution } = parts;
  const { question, request, answer } = study;
  const { reply, names } = (answer.reply && ofLive(study, answer.reply)) ?? {};
  const players = liveSeats(study).map((seat) => request.players[seat] ?? "");
  const spot = { ...question, players, board: request.board };
  const starts = question.players.flatMap((text, seat) =>
    text.trim() && text !== request.players[seat] ? `${study.names[seat]} starts with ${text}` : [],
  );
  const { says = "", price = "" } = chips.headline ?? {};
  const notes = [...starts, ...(bench.ranged ? lineInWords(study) : []), says, price].filter(
    Boolean,
  );
  const solved = () => solution && solvedTable(study, solution);
  return (
    <Actions
      name={spotName({
        ...question,
        players: question.players.map((text, seat) => question.names[seat] || text),
      })}
      link={{
        ...(reply?.seed !== undefined && { seed: reply.seed }),
        ...(solution && writeSolved({ ...question.solve, street: solution.street })),
      }}
      figure={bench.open && (solution ? <SolvedFigure {...parts} /> : <RangeFigure {...parts} />)}
      grid={bench.ranged && study.twoCards}
      text={() =>
        solution ? solvedText(solved()) : reply && [forumText(spot, reply), ...notes].join("\n")
      }
      table={() => (solution ? solved() : reply && resultTable(spot, reply, names ?? [], notes))}
    />
  );
}
