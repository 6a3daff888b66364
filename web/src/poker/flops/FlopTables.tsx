import type { FlopKind, FlopRow, FlopsReply } from "../../runtime/core";
import { Cards, type Column, DataTable, decimal, download, heat, Icon, Z_95 } from "../../ui";
import { type Cell, csv } from "../../ui/csv";
import { labelOf } from "../classes/rows";
import { texturesInWords } from "./TexturePicker";

export type Names = readonly [string, string];

interface Props {
  reply: FlopsReply;
  names: Names;
}

// The fullest colour is for a flop that moves the equity by this much from its average.
const FULL_SWING = 0.12;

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
  const lines = () => reply.kinds.map((kind) => [label(kind), kind.flops, ...cells(kind)]);
  return (
    <>
      <DataTable caption="Flops by texture" hideCaption columns={columns} rows={reply.kinds} />
      <Export file="flops-by-texture" head={["Texture", "Flops"]} {...{ names, lines }} />
    </>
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
  const lines = () =>
    reply.flops.map((row) => [row.flop, texturesInWords(row.textures), row.alike, ...cells(row)]);
  return (
    <>
      <DataTable
        caption="Each flop"
        hideCaption
        columns={columns}
        rows={reply.flops}
        sort={{ column: 1, descending: true }}
      />
      <Export file="flops" head={["Flop", "Texture", "Flops alike"]} {...{ names, lines }} />
    </>
  );
}

type Figures = FlopRow | FlopKind;

function share(title: string, value: (row: Figures) => number): Column<Figures> {
  return { title, value, show: (row) => tenths(value(row)), numeric: true };
}

function figures({ overall }: FlopsReply, names: Names): Column<Figures>[] {
  const shade = (equity: number) => heat(0.5 + (equity - overall.equity) / FULL_SWING / 2);
  return [
    {
      ...share(`${names[0]} equity`, ({ equity }) => equity),
      show: ({ equity }) => (
        <span class="flops-equity" style={shade(equity)}>
          {tenths(equity)}
        </span>
      ),
    },
    ...names.map((name, seat) => share(`${name} very strong`, ({ strong }) => strong[seat] ?? 0)),
  ];
}

function cells({ chance, equity, stderr, strong }: Figures): Cell[] {
  return [chance, equity, Number((Z_95 * stderr).toFixed(6)), ...strong];
}

/** The file has more than the table has room for. */
function Export(props: { file: string; head: string[]; names: Names; lines(): Cell[][] }) {
  const { file, head, names, lines } = props;
  const strong = names.map((name) => `${name} very strong`);
  const titles = [...head, "Chance", `${names[0]} equity`, "Margin", ...strong];
  const save = () => download(`${file}.csv`, csv([titles, ...lines()]), "text/csv");
  return (
    <div>
      <button type="button" class="button quiet small" onClick={save}>
        <Icon name="download" />
        Export CSV
      </button>
    </div>
  );
}
