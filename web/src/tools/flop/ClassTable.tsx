import { rowsOf, TEXTURES } from "../../poker/classes/rows";
import type { ClassRow } from "../../runtime/core";
import { Icon, Meter, margin, mode, oneIn, percent } from "../../ui";
import { CountButton } from "./CountButton";
import { holdInPlace } from "./holdInPlace";
import type { Asking } from "./question";
import { ticked, unticked, wanted } from "./ticks";
import { countsTitle } from "./words";
import "./classes.css";

/** A section's classes with their figures, each to tick, leave out or list. */
export function ClassTable(props: Asking & { title: string; section: ClassRow["section"] }) {
  const { question, answer, title, section } = props;
  const reply = answer.last?.reply;
  const rows = [...rowsOf(question.game), ...TEXTURES].filter((row) => row.section === section);
  return (
    <table class={`classes-table${answer.reply ? "" : " classes-stale"}`} aria-label={title}>
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Chance</th>
          <th scope="col">{reply?.trials ? "Margin" : reply ? countsTitle(reply) : "Flops"}</th>
          <th scope="col">Leave out</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <Row key={row.name} {...props} row={row} />
        ))}
      </tbody>
    </table>
  );
}

function Row({ row, answer, question: ticks, onChange, onList }: Asking & { row: ClassRow }) {
  const { name, label, meaning, part_of } = row;
  const { chances, counts, stderrs } = answer.last?.reply ?? {};
  const share = chances?.[name];
  const isWanted = wanted(ticks).includes(name);
  const isLeftOut = ticks.none_of.includes(name);
  return (
    <tr data-part={part_of} onClickCapture={({ currentTarget }) => holdInPlace(currentTarget)}>
      <th scope="row">
        <label>
          <input
            type="checkbox"
            aria-label={label}
            checked={isWanted}
            disabled={mode.value.locked}
            onChange={() => onChange(isWanted ? unticked(ticks, name) : ticked(ticks, name))}
          />
          <span class="classes-name">
            {label} {meaning && <span class="classes-note">{meaning}</span>}
            <Meter value={share ?? 0} />
          </span>
        </label>
      </th>
      <td class="classes-figure">
        {share !== undefined && (
          <>
            <strong>{percent(share, Boolean(stderrs))}</strong>{" "}
            <span class="classes-note">{stderrs && !share ? "not seen" : oneIn(share)}</span>
          </>
        )}
      </td>
      <td class="classes-figure">
        {share === undefined ? null : stderrs ? (
          margin(stderrs[name] ?? 0)
        ) : (
          <CountButton flops={counts?.[name] ?? 0} of={label} onClick={() => onList(name)} />
        )}
      </td>
      <td>
        <button
          type="button"
          class="classes-leave-out"
          aria-label={`Leave out ${label}`}
          aria-pressed={isLeftOut}
          disabled={mode.value.locked}
          onClick={() =>
            onChange(isLeftOut ? unticked(ticks, name) : ticked(ticks, name, "none_of"))
          }
        >
          <Icon name="ban" />
        </button>
      </td>
    </tr>
  );
}
