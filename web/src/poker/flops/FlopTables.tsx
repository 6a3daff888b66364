import type { FlopKind, FlopRow, FlopsReply } from "../../runtime/core";
import { Cards, type Column, DataTable, decimal, heat, type TableView, Z_95 } from "../../ui";
import { labelOf } from "../classes/rows";
import { figureColumn } from "../spot/columns";
import { texturesInWords } from "./TexturePicker";

type Names = readonly string[];

interface Props {
  reply: FlopsReply;
  names: Names;
}

// The fullest colour is for a flop that moves the equity by this much from its average.
const FULL_SWING = 0.12;
// These outlast the tables, so that after opening a flop one comes back to the same order.
const KINDS_VIEW: TableView = {};
const FLOPS_VIEW: TableView = {};

/** A sample that is good to half a point has no second decimal. */
export function tenths(share: number): string {
  return `${decimal(100 * share, 1)}%`;
}

export function Kinds({ reply, names, onChoose }: Props & { onChoose(texture: string): void }) {
  const label = ({ name }: FlopKind) => labelOf(name, "holdem");
  const columns: Column<FlopKind>[] = [
    {
      title: "Texture",
      value: (kind) => reply.kinds.indexOf(kind),
      show: (kind) => (
        <button type="button" class="flops-open" onClick={() => onChoose(kind.name)}>
          {label(kind)}
          <span class="visually-hidden">: list these flops</span>
        </button>
      ),
    },
    share("Comes", ({ chance }) => chance),
    ...figures(reply, names),
  ];
  const exported = [
    { title: "Texture", value: label },
    { title: "Flops", value: (kind: FlopKind) => kind.flops },
    ...allFigures(names),
  ];
  return (
    <DataTable
      caption="Flops by texture"
      hideCaption
      {...{ columns, exported }}
      rows={reply.kinds}
      csv="flops-by-texture"
      view={KINDS_VIEW}
    />
  );
}

export function EachFlop({ reply, names, onOpen }: Props & { onOpen(flop: string): void }) {
  const places = new Map(reply.flops.map((row, place) => [row, place]));
  const columns: Column<FlopRow>[] = [
    {
      title: "Flop",
      value: (row) => places.get(row) ?? 0,
      show: ({ flop }) => (
        <button type="button" class="flops-open" onClick={() => onOpen(flop)}>
          <span class="visually-hidden">Open </span>
          <Cards cards={flop} size="small" />
        </button>
      ),
    },
    ...figures(reply, names),
  ];
  const exported: Column<FlopRow>[] = [
    { title: "Flop", value: ({ flop }) => flop },
    { title: "Texture", value: ({ textures }) => texturesInWords(textures) },
    { title: "Flops alike", value: ({ alike }) => alike },
    ...allFigures(names),
  ];
  return (
    <DataTable
      caption="Each flop"
      hideCaption
      {...{ columns, exported }}
      rows={reply.flops}
      csv="flops"
      sort={{ column: 1, descending: true }}
      view={FLOPS_VIEW}
    />
  );
}

type Figures = FlopRow | FlopKind;

const share = (title: string, of: (row: Figures) => number) => figureColumn(title, of, tenths);

function figures({ overall }: FlopsReply, names: Names): Column<Figures>[] {
  const shade = (equity: number) => heat(0.5 + (equity - overall.equity) / FULL_SWING / 2);
  return [
    {
      ...share(`${names[0]} equity`, ({ equity }) => equity),
      show: ({ equity }) => (
        <span class="heat-figure" style={shade(equity)}>
          {tenths(equity)}
        </span>
      ),
    },
    ...veryStrong(names),
  ];
}

function allFigures(names: Names): Column<Figures>[] {
  return [
    share("Chance", ({ chance }) => chance),
    share(`${names[0]} equity`, ({ equity }) => equity),
    share("Margin", ({ stderr }) => Number((Z_95 * stderr).toFixed(6))),
    ...veryStrong(names),
  ];
}

function veryStrong(names: Names): Column<Figures>[] {
  return names.map((name, seat) => share(`${name} very strong`, ({ strong }) => strong[seat] ?? 0));
}
