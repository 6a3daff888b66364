import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Checkbox, copyText, Dialog, Notice, optionsOf, Segmented } from "../../ui";
import type { Look } from "../../ui/look";
import { defineElement } from "./element";
import { elementSnippet, iframeSnippet } from "./snippet";
import "./embed.css";

const THEMES = { auto: "Reader’s", light: "Light", dark: "Dark" };
const AMOUNTS = {
  answer: { label: "Answer", hint: "A figure: the answer alone." },
  grid: { label: "Grid", hint: "A figure: the answer with its grids." },
  compact: { label: "Calculator", hint: "The question and its answer." },
  whole: { label: "Whole tool", hint: "With every section." },
};
const FORMS = {
  script: {
    label: "Script",
    hint: "Fits its own height, and loads only when the reader nears it.",
  },
  iframe: {
    label: "Plain iframe",
    hint: "For sites that allow no scripts. Its height is fixed, at that of the preview.",
  },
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
  const [amount, setAmount] = useState<keyof typeof AMOUNTS>(grid ? "grid" : "answer");
  const [theme, setTheme] = useState<Look["theme"]>("auto");
  const [locked, setLocked] = useState(false);
  const [form, setForm] = useState<keyof typeof FORMS>("script");
  const [height, setHeight] = useState(0);
  const amounts = (Object.keys(AMOUNTS) as (typeof amount)[]).filter((it) => grid || it !== "grid");
  const show = amount === "answer" || amount === "grid" ? amount : undefined;
  const look = { theme, show, compact: amount !== "whole", locked };
  const site = new URL(".", location.href).href;
  const snippet =
    form === "script" ? elementSnippet(site, spot, look) : iframeSnippet(site, spot, look, height);
  return (
    <Dialog title="Embed this spot" onClose={onClose}>
      <Segmented
        label="Show"
        options={optionsOf(amounts, (value) => AMOUNTS[value].label)}
        value={amount}
        onChange={setAmount}
        hint={AMOUNTS[amount].hint}
      />
      {!show && (
        <Checkbox label="Locked: readers cannot change it" value={locked} onChange={setLocked} />
      )}
      <Segmented label="Theme" options={THEMES} value={theme} onChange={setTheme} />
      <Segmented
        label="Form"
        options={FORMS}
        value={form}
        onChange={setForm}
        hint={FORMS[form].hint}
      />
      <Snippet html={snippet} />
      <h3>Preview</h3>
      <Preview site={site} spot={spot} look={look} onHeight={setHeight} />
    </Dialog>
  );
}

function Snippet({ html }: { html: string }) {
  const local = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  return (
    <>
      <label class="field">
        <b class="small">HTML for your page</b>
        <textarea
          class="input mono embed-snippet"
          readOnly
          rows={4}
          value={html}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
      <Button class="primary" icon="copy" onClick={() => copyText(html, "Copied the HTML.")}>
        Copy HTML
      </Button>
      {local && (
        <Notice>Only your computer can reach this address. For readers, use a hosted copy.</Notice>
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
