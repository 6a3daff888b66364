import { useMemo, useState } from "preact/hooks";
import { labelOf } from "../../poker/classes/rows";
import type { ListedFlop } from "../../runtime/core";
import { useAsk } from "../../state/ask";
import { Result } from "../../state/Result";
import { Button, Cards, csv, Dialog, download, Fold, percent, plural, RANKS } from "../../ui";
import { type Asking, flopRequest } from "./question";
import { ticksInWords } from "./ticks";

const EVERY_FLOP = 22_100;
const GROUPS_A_PAGE = 30;
const FEW_FLOPS = 24;

/** Flops that differ only in their suits, and suit the range equally. */
interface Group {
  ranks: string;
  share: number;
  flops: string[];
}

/** The flops behind a count. All are fetched at once, so turning a page takes no time. */
export function FlopList({ question, name, onList }: Asking & { name: string }) {
  const answer = useAsk({ ...flopRequest(question), list: name, limit: EVERY_FLOP });
  const { game } = question;
  const what = name === "matching" ? ticksInWords(question, game) : labelOf(name, game);
  return (
    <Dialog title={`Flops: ${what}`} onClose={() => onList(undefined)}>
      <Result answer={answer} announce={({ list }) => plural(list?.total ?? 0, "flop")}>
        {({ list, combos }) => <Pages flops={list?.flops ?? []} name={name} isRange={combos > 1} />}
      </Result>
    </Dialog>
  );
}

function Pages({ flops, name, isRange }: { flops: ListedFlop[]; name: string; isRange: boolean }) {
  const [page, setPage] = useState(0);
  const groups = useMemo(() => grouped(flops), [flops]);
  const pages = Math.ceil(groups.length / GROUPS_A_PAGE);
  const turn = (by: number) => setPage((page + by + pages) % pages);

  function save() {
    const rows = flops.map(({ flop, share }) => (isRange ? [flop, share] : [flop]));
    const head = isRange ? ["Flop", "Share of the range"] : ["Flop"];
    download(`flops-${name}.csv`, csv([head, ...rows]), "text/csv");
  }

  return (
    <>
      <p class="muted small">
        {plural(flops.length, "flop")}, by their ranks.{" "}
        {isRange && "Each shows the share of the range that gets there, and the best come first."}
      </p>
      {pages > 1 && (
        <div class="row spread small">
          <Button class="small" onClick={() => turn(-1)}>
            Previous
          </Button>
          <p aria-live="polite">
            Page {page + 1} of {pages}
          </p>
          <Button class="small" onClick={() => turn(1)}>
            Next
          </Button>
        </div>
      )}
      <div class="flop-groups">
        {groups.slice(page * GROUPS_A_PAGE, (page + 1) * GROUPS_A_PAGE).map((group) => (
          <Suits key={group.flops[0]} {...{ group, isRange }} open={flops.length <= FEW_FLOPS} />
        ))}
      </div>
      <Button class="quiet small" icon="download" onClick={save}>
        Export CSV
      </Button>
    </>
  );
}

function Suits({ group, isRange, open }: { group: Group; isRange: boolean; open: boolean }) {
  const title = (
    <>
      <strong>{[...group.ranks].join(" ")}</strong>{" "}
      <span class="muted">{plural(group.flops.length, "flop")}</span>{" "}
      {isRange && percent(group.share)}
    </>
  );
  return (
    <Fold {...{ title, open }}>
      <ul class="flop-list">
        {group.flops.map((flop) => (
          <li key={flop}>
            <Cards cards={flop} size="small" />
          </li>
        ))}
      </ul>
    </Fold>
  );
}

function grouped(flops: readonly ListedFlop[]): Group[] {
  const groups = new Map<string, Group>();
  for (const { flop, share } of flops) {
    const ranks = flop.replace(/[shdc]/g, "");
    const group = groups.get(`${ranks} ${share}`) ?? { ranks, share, flops: [] };
    group.flops.push(flop);
    groups.set(`${ranks} ${share}`, group);
  }
  const place = ({ ranks }: Group) =>
    [...ranks].reduce((sum, rank) => sum * RANKS.length + RANKS.indexOf(rank), 0);
  return [...groups.values()].sort((a, b) => b.share - a.share || place(a) - place(b));
}
