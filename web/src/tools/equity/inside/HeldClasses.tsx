import { useLayoutEffect, useState } from "preact/hooks";
import { ClassTable } from "../../../poker/classes/ClassTable";
import { COMBINED, DRAWS, MADE_HANDS } from "../../../poker/classes/names";
import { Joining } from "../../../poker/classes/TickedClasses";
import { type Ticks, wanted } from "../../../poker/classes/ticks";
import type { EquityReply } from "../../../poker/spot/reply";
import { playerName, type Spot } from "../../../poker/spot/spot";
import { type Answer, useAsk } from "../../../state/ask";
import { linkTo } from "../../../state/link";
import { Result } from "../../../state/Result";
import { type GameName, Inputs, margin, Notice, percent, plural } from "../../../ui";
import { LitGrid, litInWords } from "./LitGrid";
import { type Holding, type Holdings, type HoldingsReply, orRandom } from "./useHoldings";

const GROUPS = [
  ["Made hands", MADE_HANDS],
  ["Draws", DRAWS],
  ["Combined", COMBINED],
] as const;

interface Props {
  spot: Spot;
  seat: number;
  holdings: Holdings;
  /** The equity of the spot as it stands. */
  plain: Answer<EquityReply>;
  onShown(shown: boolean): void;
}

/** What a range holds on this board. Pointing at a class lights it; ticking narrows to it. */
export function HeldClasses({ spot, seat, holdings, plain, onShown }: Props) {
  const { answer, ticks, setTicks } = holdings;
  const [pointed, setPointed] = useState<string | undefined>(undefined);
  const equities = useAsk<HoldingsReply>(holdings.equityRequest, { after: plain });
  useLayoutEffect(() => {
    onShown(true);
    return () => onShown(false);
  }, [onShown]);
  if (plain.error) return null;
  if (!holdings.equityRequest) return <NoBoard spot={spot} seat={seat} />;
  const reply = answer.last?.reply;
  if (!reply) return <Result answer={answer}>{() => null}</Result>;

  function figures(name: string) {
    const held = reply?.classes[name];
    const more = <ClassEquity held={equities.reply?.classes[name]} busy={equities.busy} />;
    return held && { share: held.share, note: plural(held.weight, "combo"), more };
  }

  function tick(next: Ticks) {
    setPointed(undefined);
    setTicks(next);
  }

  const ticked = [...wanted(ticks), ...ticks.none_of];
  const shown = (name: string) => reply.classes[name]?.combos.length || ticked.includes(name);
  return (
    <div class="inside-columns inside-held">
      <div class="inside-lit">
        <Result answer={answer} announce={(reply) => litInWords(reply, undefined)}>
          {(reply, { game }) => <LitGrid {...{ reply, pointed, seat }} game={game as GameName} />}
        </Result>
      </div>
      <div class="stack inside-classes">
        <p class="muted small">
          Point at a class, or tap its share, to light its hands. Tick classes to narrow{" "}
          {playerName(seat)}'s range to them.
        </p>
        {GROUPS.filter(([, names]) => names.some(shown)).map(([title, names]) => (
          <ClassTable
            key={title}
            {...{ title, figures, ticks, pointed }}
            names={names.filter(shown)}
            shareTitle="Share"
            moreTitle="Equity"
            stale={!answer.reply}
            onTicks={tick}
            onPoint={setPointed}
          />
        ))}
        {wanted(ticks).length > 1 && (
          <Inputs>
            <Joining ticks={ticks} onChange={setTicks} />
          </Inputs>
        )}
        {equities.error && <Notice kind="error">{equities.error.message}</Notice>}
      </div>
    </div>
  );
}

function ClassEquity({ held, busy }: { held: Holding | undefined; busy: boolean }) {
  if (held?.equity === undefined) return <span class="muted">{busy ? "…" : "–"}</span>;
  return (
    <>
      {percent(held.equity, held.stderr !== undefined)}{" "}
      {held.stderr !== undefined && <span class="classes-note">{margin(held.stderr)}</span>}
    </>
  );
}

function NoBoard({ spot, seat }: { spot: Spot; seat: number }) {
  const hand = orRandom(spot.players[seat] ?? "");
  const game = spot.game === "holdem" ? undefined : spot.game;
  return (
    <Notice>
      Deal a flop to see what this range holds on it, or see{" "}
      <a href={linkTo("flop", { game, hand, dead: spot.dead || undefined })}>
        how it hits every flop
      </a>
      .
    </Notice>
  );
}
