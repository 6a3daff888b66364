import type { Exact, ReportReply } from "../../../runtime/core";
import { Result } from "../../../state/Result";
import { Figures, Fold, Notice, Notices, plural, Term } from "../../../ui";
import { Casting } from "../casting/Casting";
import { useLab } from "../context";
import { AwaitedTag } from "../list/AwaitedTag";
import { UnknownCards } from "../packs/UnknownCards";
import { Choose, Columns } from "../pieces";
import { ledBy } from "../question/edits";
import type { Lab } from "../question/lab";
import { isMagic } from "../question/presets";
import { DECK_FIELDS } from "../question/request";
import { isUnsettled, reportable } from "../question/unsettled";
import { rounded } from "../values";

import { DrawChances } from "./DrawChances";
import { reportCaveat, reportFigures } from "./figures";
import { Prized } from "./Prized";

const LAND_TURNS = 8;

/** What can be said of a list with no goal. */
export function Report() {
  const { lab: given, change, answers } = useLab();
  const { report, check } = answers;
  const lab = reportable(given, check);
  const unsettled = isUnsettled(given, check);
  const shown = report.error ? undefined : report.last?.reply;
  // The question about unknown cards says all that the notice of an awaited tag would.
  const askedAlready = unsettled && !check?.unknown_lands;
  return (
    <>
      {!report.error && <UnknownCards counts />}
      {check && check.may_lead.length > 0 && (
        <div class="unless-locked">
          <Choose
            label="Which card is the commander?"
            options={check.may_lead}
            onChoose={(name) => change(ledBy(given, name))}
          />
        </div>
      )}
      {!askedAlready && <AwaitedTag lab={lab} />}
      <Result answer={report} fields={DECK_FIELDS} announce={() => "The deck’s report is ready."}>
        {(reply) => <Overview lab={lab} reply={reply} />}
      </Result>
      {isMagic(lab.game) && shown && !unsettled && (
        <section class="stack ruled" aria-label="Casting">
          <h3>Casting on curve</h3>
          <Casting />
        </section>
      )}
      {shown && (
        <div class={report.reply ? "stack" : "stack stale"}>
          <Prized prized={shown.prized} />
          {shown.lands || shown.prized || unsettled ? (
            <Fold title="Each card and tag by turn">
              <DrawChances lab={lab} reply={shown} />
            </Fold>
          ) : (
            <DrawChances lab={lab} reply={shown} />
          )}
          <p class="fine-print">{shown.assumptions}</p>
        </div>
      )}
    </>
  );
}

function Overview({ lab, reply }: { lab: Lab; reply: ReportReply }) {
  const caveat = reportCaveat(lab);
  const { warnings, notes, lands } = reply;
  const figures = reportFigures(lab, reply).map(({ more, means, ...figure }) => ({
    ...figure,
    label: means ? <Term means={means}>{figure.label}</Term> : figure.label,
    note: (
      <>
        {figure.note} {more && <div>{more}</div>}
      </>
    ),
  }));
  const column = (first: number) => (value: Exact, at: number) => ({
    label: `${first + at}`,
    size: value.float,
    text: rounded(value),
  });
  return (
    <>
      {warnings.length > 0 && <Notice kind="warning">{warnings.join(" ")}</Notice>}
      {caveat && <p class="deck-caveat">{caveat}</p>}
      {figures.length > 0 && (
        <div class="deck-overview">
          <Figures items={figures} />
        </div>
      )}
      {lands && (
        <div class="columns" style={{ "--least": "17rem" }}>
          <Columns
            title="Every land drop made, by turn"
            columns={lands.drops.slice(0, LAND_TURNS).map(column(1))}
            most={1}
          />
          <Columns
            title={`Lands in the first hand, from ${plural(lands.count, "land")}`}
            columns={lands.opening.map(column(0))}
          />
        </div>
      )}
      <Notices notes={notes} />
    </>
  );
}
