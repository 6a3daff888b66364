import { h } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { copyText } from "../../ui/clipboard";
import { Dialog } from "../../ui/Dialog";
import { Checkbox, Segmented } from "../../ui/fields";
import { Icon } from "../../ui/Icon";
import { Notice } from "../../ui/layout";
import type { Look } from "../../ui/look";
import { defineElement } from "./element";
import { elementSnippet, iframeSnippet } from "./snippet";
import "./embed.css";

const THEMES = [
  { value: "auto", label: "Reader’s" },
  { value: "light", label: "Light" },
  { value: "dark", label: "Dark" },
] as const;
const FORMS = [
  { value: "script", label: "Script" },
  { value: "iframe", label: "Plain iframe" },
] as const;
const FORM_HINTS = {
  script: "Fits its own height, and loads only when the reader nears it.",
  iframe: "For sites that allow no scripts. Its height is fixed, at that of the preview.",
};

export function EmbedButton({ link }: { link(): string }) {
  const [open, setOpen] = useState(false);
  return (
    <>
      <button type="button" class="button quiet small" onClick={() => setOpen(true)}>
        <Icon name="code" />
        Embed
      </button>
      {open && <EmbedDialog spot={link()} onClose={() => setOpen(false)} />}
    </>
  );
}

function EmbedDialog({ spot, onClose }: { spot: string; onClose(): void }) {
  const [look, setLook] = useState<Look>({ theme: "auto", compact: true, locked: false });
  const [form, setForm] = useState<keyof typeof FORM_HINTS>("script");
  const [height, setHeight] = useState(0);
  const site = new URL(".", location.href).href;
  const snippet =
    form === "script" ? elementSnippet(site, spot, look) : iframeSnippet(site, spot, look, height);
  return (
    <Dialog title="Embed this spot" onClose={onClose}>
      <LookFields look={look} onChange={(change) => setLook({ ...look, ...change })} />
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

function LookFields({ look, onChange }: { look: Look; onChange(change: Partial<Look>): void }) {
  return (
    <div class="embed-look">
      <Segmented
        label="Theme"
        options={THEMES}
        value={look.theme}
        onChange={(theme) => onChange({ theme })}
      />
      <div>
        <Checkbox
          label="Compact: no extra sections"
          value={look.compact}
          onChange={(compact) => onChange({ compact })}
        />
        <Checkbox
          label="Locked: readers cannot change it"
          value={look.locked}
          onChange={(locked) => onChange({ locked })}
        />
      </div>
    </div>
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
        <button
          type="button"
          class="button primary"
          onClick={() => copyText(html, "Copied the HTML.")}
        >
          <Icon name="copy" />
          Copy HTML
        </button>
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
  const { theme, compact, locked } = look;
  const attributes = { spot, theme, compact: `${compact}`, locked: `${locked}`, label: "Preview" };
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
