import { useSolved } from "../../../poker/solver";
import { cardColumn, figureColumn } from "../../../poker/spot/columns";
import type { CardView } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { type Column, DataTable, Inputs } from "../../../ui";
import { DeckMap } from "../ahead/CardMap";
import { nextStreet } from "../line/steps";
import type { SolvedParts } from "../parts";
import { Waiting } from "./Hands";
import { colorsOf, split } from "./looks";
import { deal } from "./walking";
import { labelOf, often, worth } from "./words";

/** The play after each card to come. Once a card has come, the same point on each other one. */
export function NextCards(parts: SolvedParts) {
  const { study, solution } = parts;
  const { solver, steps, line, point } = solution;
  const isFirst = study.street === solution.street;
  const end = steps.findIndex(({ seat }) => seat === null);
  const rest = isFirst ? steps.slice(line.length, end < 0 ? undefined : end) : [];
  const passed = rest.map(({ text }) => text);
  const isOver = [...line, ...passed].includes("fold");
  // Each card is a pass of its own, which would take the time that the solve needs.
  const isWanted = point && !isOver && solver.state !== "running";
  const answer = useSolved(solver, isWanted ? { ask: "cards", line: [...line, ...passed] } : null);
  const street = ((isFirst || point?.cards[0]) && nextStreet(study.street)) || study.street;
  if (isOver) return <p class="muted">This line ends in a fold, so no card comes.</p>;
  if (!point) return <Waiting {...parts} />;
  if (!isWanted) return <p class="muted">The cards are compared once the solve ends or stops.</p>;
  return (
    <Result answer={answer}>
      {({ cards }) => {
        const [first] = cards;
        if (!first) return <Waiting {...parts} />;
        const name = study.names[solution.seats[first.player ?? 0] ?? 0];
        const ending = passed.includes("call")
          ? "the bet is called"
          : `the ${study.street} is checked through`;
        const when = street === study.street ? " at this point" : passed[0] && `, if ${ending}`;
        return (
          <>
            <p class="small">
              {name}'s {first.actions[0] && "play and "}value on each {street}
              {when}. A press deals the card.{" "}
              {cards.some(({ rare }) => rare) &&
                "Play almost never gets to some, so those are rough."}
            </p>
            <Cards {...parts} {...{ cards, street }} isFresh={Boolean(answer.reply)} />
          </>
        );
      }}
    </Result>
  );
}

interface Props extends SolvedParts {
  cards: CardView[];
  street: SolvedParts["study"]["street"];
  isFresh: boolean;
}

function Cards({ study, solution, cards, street, isFresh }: Props) {
  const { actions = [], player } = cards[0] ?? {};
  const [us, colors] = [player ?? 0, colorsOf(actions)];
  const frequencies = (view: CardView) => view.actions.map(({ frequency }) => frequency);
  const chips = (value: number) => worth(value, solution);
  const columns: Column<CardView>[] = [
    cardColumn(({ card }) => card),
    ...actions.map((action, at) =>
      figureColumn(labelOf(action), (view: CardView) => frequencies(view)[at], often),
    ),
    figureColumn("Value", ({ values }) => values[us], chips),
    figureColumn("Equity", ({ equities }) => equities[us], often),
  ];

  function look(card: string) {
    const view = cards.find((one) => one.card === card);
    if (!view) return undefined;
    const value = view.values[us] ?? 0;
    const play = view.actions.map((one) => `${labelOf(one)} ${often(one.frequency)}`);
    return {
      style: { background: colors[0] ? split(frequencies(view), colors) : "var(--sunken)" },
      says: [...play, `worth ${chips(value)}`].join(", "),
      figure: (
        <span class="solved-card" aria-hidden="true">
          {value.toLocaleString("en-US", { notation: "compact", maximumSignificantDigits: 2 })}
        </span>
      ),
    };
  }

  return (
    <>
      <Inputs>
        <DeckMap
          label={`The play on each ${street}`}
          {...{ game: study.game, look }}
          chosen={street === study.street ? study.board.slice(-1) : undefined}
          onDeal={isFresh ? (card) => deal(study, street, card) : undefined}
        />
      </Inputs>
      <ul class="seat-legend">
        {actions.map((action, at) => (
          <li key={at} style={{ "--group": colors[at] }}>
            {labelOf(action)}
          </li>
        ))}
      </ul>
      <DataTable
        key={actions.length}
        caption={`Each ${street}`}
        hideCaption
        {...{ columns, rows: cards }}
        sort={{ column: columns.length - 2, descending: true }}
        csv={`each-${street}`}
      />
    </>
  );
}
