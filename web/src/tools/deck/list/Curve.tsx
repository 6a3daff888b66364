import type { CheckReply } from "../../../runtime/core";
import { count, decimal, Term } from "../../../ui";
import { Mana } from "../casting/Mana";
import { Columns } from "../pieces";

// Dearer cards share the last column.
const LAST_COLUMN = 7;

/** The costs of the cards that are known, and each colour's symbols against its sources. */
export function Curve({ summary, partial }: { summary: CheckReply; partial: boolean }) {
  const { curve, mean_value: mean, colours } = summary;
  if (mean === null) return null;
  const columns = Array.from({ length: LAST_COLUMN + 1 }, (_, value) => {
    const counted = curve.filter((point) => Math.min(point.mana_value, LAST_COLUMN) === value);
    const size = counted.reduce((sum, { copies }) => sum + copies, 0);
    return { label: value < LAST_COLUMN ? `${value}` : `${value}+`, size, text: count(size) };
  });
  return (
    <div class="deck-curve">
      <Columns
        title={`${partial ? "Known cards’" : "Mana"} curve, average ${decimal(mean)}`}
        columns={columns}
      />
      {colours.length > 0 && (
        <table>
          <caption class="visually-hidden">Colours</caption>
          <thead>
            <tr>
              <th scope="col">
                <span class="visually-hidden">Colour</span>
              </th>
              <th scope="col">
                <Term means="Symbols of this colour in the costs of the deck’s spells.">Pips</Term>
              </th>
              <th scope="col">
                <Term means="Lands and other cards that can make this colour.">Sources</Term>
              </th>
            </tr>
          </thead>
          <tbody>
            {colours.map(({ colour, pips, sources }) => (
              <tr key={colour}>
                <th scope="row">
                  <Mana symbols={[colour]} />
                </th>
                <td>{count(pips)}</td>
                <td>{count(sources)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
