import { useState } from "preact/hooks";
import { HandSeats, TERMS, Terms } from "../../../poker/price/Terms";
import { Notes } from "../../../poker/spot/Notes";
import {
  Button,
  Checkbox,
  capitalised,
  count,
  Fold,
  Inputs,
  Select,
  Term,
  TextField,
} from "../../../ui";
import type { SolvedParts } from "../parts";
import { ACCURACIES } from "./question";
import { asTyped, KINDS, noLists, type Sizes, SOLVED_STREETS, type SolvedStreet } from "./sizes";

const EXPLOITABILITY =
  "What an opponent who knew this play could win from it, on average, as a share of the pot.";

/** The tree, the accuracy, and what the hand is played for. */
export function SizesView(parts: SolvedParts) {
  const { study, solution } = parts;
  const { question, change, betting, names } = study;
  const { solver, error } = solution;
  // A plan that fails has no sizes, and then the fields keep the last that there were.
  const [chosen, setChosen] = useState(solver.planned?.sizes);
  if (solver.planned && solver.planned.sizes !== chosen) setChosen(solver.planned.sizes);
  const sizes = question.solve.sizes ?? (chosen && asTyped(chosen));
  const errorAt = (field: string, index?: number) =>
    betting.errorFor(field, index) ?? solver.plan.errorFor(field, index);
  const seats = Math.max(names.length, question.names.length, question.stacks.length);
  return (
    <Inputs>
      {sizes && <TreeFields {...parts} sizes={sizes} />}
      {error?.field === "sizes" && <p class="field-error">{error.message}</p>}
      <Notes notes={solver.plan.reply?.notes ?? []} names={["Player 1", "Player 2"]} />
      <div class="row">
        {question.solve.sizes && (
          <Button class="small" onClick={() => solution.change({ sizes: undefined }, true, {})}>
            Back to the usual sizes
          </Button>
        )}
        {solver.plan.reply?.fits && (
          <span class="muted small">
            This tree takes {count(Math.ceil(solver.plan.reply.megabytes))} MB.
          </span>
        )}
      </div>
      <Select
        label="Solve to"
        value={question.solve.within}
        options={ACCURACIES.map((value) => ({ value, label: `${value}% of the pot` }))}
        hint={<Term means={EXPLOITABILITY}>Exploitability</Term>}
        onChange={(within) => solution.change({ within })}
      />
      <Fold
        title="Stacks, rake and prizes"
        open={Boolean(solver.planned?.rakes[0])}
        forced={["stacks", ...TERMS].some((key) => errorAt(key))}
      >
        <HandSeats of="stacks" hand={question} onChange={change} {...{ seats, errorAt }} />
        <Terms hand={question} isTyped onChange={change} {...{ seats, errorAt }} />
      </Fold>
    </Inputs>
  );
}

function TreeFields({ study, solution, sizes }: SolvedParts & { sizes: Sizes }) {
  const streets = SOLVED_STREETS.slice(SOLVED_STREETS.indexOf(solution.street as SolvedStreet));
  const listsOf = (street: SolvedStreet) => sizes.streets[street] ?? [noLists()];
  const isApart = streets.some((street) => listsOf(street)[1]);
  const edit = (part: Partial<Sizes>) => solution.change({ sizes: { ...sizes, ...part } });
  const limit = (key: "raises" | "all_in_within" | "all_in_up_to", label: string, none: string) => (
    <TextField
      label={label}
      placeholder={none}
      inputMode="decimal"
      value={sizes[key]}
      onChange={(text) => edit({ [key]: text })}
    />
  );

  function setApart(apart: boolean) {
    const both = streets.map((street) => {
      const [first = noLists()] = listsOf(street);
      return [street, apart ? [first, first] : [first]];
    });
    edit({ streets: Object.fromEntries(both) });
  }

  return (
    <>
      <div class="pair tight solved-sizes">
        {streets.flatMap((street) =>
          listsOf(street).flatMap((own, player, both) =>
            KINDS.map((kind) => (
              <TextField
                key={`${street} ${player} ${kind}`}
                label={`${both[1] ? `${study.names[solution.seats[player] ?? 0]}'s ${street}` : capitalised(street)} ${kind}s`}
                placeholder="None"
                value={own[kind]}
                onChange={(text) => {
                  const lists = both.with(player, { ...own, [kind]: text });
                  edit({ streets: { ...sizes.streets, [street]: lists } });
                }}
              />
            )),
          ),
        )}
      </div>
      <p class="muted small">Such as 33%, 3x, geometric or all in.</p>
      <Fold title="Each player, raises and leads" open={isApart}>
        <Checkbox label="Each player has their own sizes" value={isApart} onChange={setApart} />
        {streets[1] && (
          <Checkbox
            label="The first player may lead into the last street's bettor"
            value={sizes.leads}
            onChange={(leads) => edit({ leads })}
          />
        )}
        <div class="pair tight solved-sizes">
          {limit("raises", "Most raises a street", "No cap")}
          {limit("all_in_up_to", "Largest all-in, in pots", "Any")}
          {limit("all_in_within", "All in if less is left, in pots", "0")}
        </div>
      </Fold>
    </>
  );
}
