import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../../ui/Button";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, optionsOf, Segmented } from "../../ui/fields";
import { Notice } from "../../ui/layout";
import type { Look } from "../../ui/look";
import { defineElement } from "./element";
import { elementSnippet, iframeSnippet } from "./snippet";
import "./embed.css";

const THEMES = { auto: "Reader’s", light: "Light", dark: "Dark" };
const AMOUNTS = {
  answer: { label: "Answer", hint: "A figure: the answer alone.", show: "answer", compact: true },
  grid: {
    label: "Grid",
    hint: "A figure: the answer with its grids.",
    show: "grid",
    compact: true,
  },
  compact: {
    label: "Calculator",
    hint: "The question and its answer.",
    show: undefined,
    compact: true,
  },
  whole: { label: "Whole tool", hint: "With every section.", show: undefined, compact: false },
} as const;
const FORMS = { script: "Script", iframe: "Plain iframe" };
const FORM_HINTS = {
  script: "Fits its own height, and loads only when the reader nears it.",
  iframe: "For sites that allow no scripts. Its height is fixed, at that of the preview.",
};

export function EmbedButton({ link, grid }: { link(): string | undefined; grid: boolean }) {
  const [spot, setSpot] = useState<string>();
  return (
    <>
      <Button class="quiet small" icon="code" onClick={() => setSpot(link())}>
        Embed
      </Button>
      {spot && <EmbedDialog {...{ spot, grid }} onClose={() => setSpot(undefined)} />}
    </>
  );
}

function EmbedDialog({ spot, grid, onClose }: { spot: string; grid: boolean; onClose(): void }) {
  const show = grid ? "grid" : "answer";
  const [look, setLook] = useState<Look>({ theme: "auto", show, compact: true, locked: false });
  const [form, setForm] = useState<keyof typeof FORM_HINTS>("script");
  const [height, setHeight] = useState(0);
  const site = new URL(".", location.href).href;
  const snippet =
    form === "script" ? elementSnippet(site, spot, look) : iframeSnippet(site, spot, look, height);
  return (
    <Dialog title="Embed this spot" onClose={onClose}>
      <LookFields look={look} grid={grid} onChange={(change) => setLook({ ...look, ...change })} />
      <Segmented
        label="Form"
        options={FORMS}
        value={form}
        onChange={(chosen) => setForm(chosen)}
        hint={FORM_HINTS[form]}
      />
      <Snippet html={snippet} />
      <h3>Preview</h3>
      <Preview site={site} spot={spot} look={look} onHeight={setHeight} />
    </Dialog>
  );
}

interface LookProps {
  look: Look;
  grid: boolean;
  onChange(change: Partial<Look>): void;
}

function LookFields({ look, grid, onChange }: LookProps) {
  const amount = look.show ?? (look.compact ? "compact" : "whole");
  const offered = (Object.keys(AMOUNTS) as (typeof amount)[]).filter((it) => grid || it !== "grid");
  return (
    <>
      <Segmented
        label="Show"
        options={optionsOf(offered, (value) => AMOUNTS[value].label)}
        value={amount}
        onChange={(it) => onChange({ show: AMOUNTS[it].show, compact: AMOUNTS[it].compact })}
        hint={AMOUNTS[amount].hint}
      />
      <div class="embed-look">
        <Segmented
          label="Theme"
          options={THEMES}
          value={look.theme}
          onChange={(theme) => onChange({ theme })}
        />
        {!look.show && (
          <Checkbox
            label="Locked: readers cannot change it"
            value={look.locked}
            onChange={(locked) => onChange({ locked })}
          />
        )}
      </div>
    </>
  );
}

function Snippet({ html }: { html: string }) {
  const local = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  return (
    <>
      <label class="embed-snippet">
        HTML for your page
        <textarea
          class="mono"
          readOnly
          rows={4}
          value={html}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <div>
        <Button class="primary" icon="copy" onClick={() => copyText(html, "Copied the HTML.")}>
          Copy HTML
        </Button>
      </div>
      {local && (
        <Notice kind="info">
          Only your computer can reach this address. For readers, use a hosted copy.
        </Notice>
      )}
    </>
  );
}

interface PreviewProps {
  site: string;
  spot: string;
  look: Look;
  onHeight(height: number): void;
}

/** The real element, so what it shows is what readers get. */
function Preview({ site, spot, look, onHeight }: PreviewProps) {
  const box = useRef<HTMLDivElement>(null);
  const [blocked, setBlocked] = useState(false);
  useLayoutEffect(() => {
    const refused = (event: SecurityPolicyViolationEvent) =>
      event.effectiveDirective === "frame-src" && setBlocked(true);
    const sizes = new ResizeObserver(([size]) => {
      if (size?.contentRect.height) onHeight(Math.ceil(size.contentRect.height));
    });
    if (box.current) sizes.observe(box.current);
    addEventListener("securitypolicyviolation", refused);
    defineElement(site);
    return () => {
      sizes.disconnect();
      removeEventListener("securitypolicyviolation", refused);
    };
  }, [site, onHeight]);
  const flags = { compact: `${look.compact}`, locked: `${look.locked}` };
  const attributes = { spot, ...look, ...flags, label: "Preview" };
  return (
    <>
      {blocked && (
        <Notice kind="warning">
          This site’s Content-Security-Policy lacks frame-src 'self', so there is no preview. The
          HTML works all the same.
        </Notice>
      )}
      <div ref={box} hidden={blocked}>
        {h("card-odds", attributes)}
      </div>
    </>
  );
}
