import { useState } from "preact/hooks";
import { SavedDialog } from "../sharing/saved/SavedDialog";
import { currentLink, lastLinks, visit } from "../state/router";
import { UndoButtons } from "../state/UndoButtons";
import { Button, IconButton, mediaSignal } from "../ui";
import { chooseTheme, mode } from "../ui/mode";
import { Help } from "./Help";
import { GROUPS, TOOLS } from "./tools";
import "./header.css";

const systemIsDark = mediaSignal("(prefers-color-scheme: dark)");

export function Header() {
  const [dialog, setDialog] = useState<"saved" | "help">();
  const close = () => setDialog(undefined);
  return (
    <header class="header">
      <div class="page row header-bar">
        <p class="brand">
          <span class="brand-mark" aria-hidden="true" />
          <span class="wide-only">Card Odds</span>
        </p>
        <ToolTabs />
        <div class="header-buttons">
          <UndoButtons />
          <Button class="quiet" icon="bookmark" onClick={() => setDialog("saved")}>
            <span class="wide-only">Saved</span>
          </Button>
          <IconButton icon="help" label="Help" onClick={() => setDialog("help")} />
          <ThemeButton />
        </div>
      </div>
      {dialog === "saved" && <SavedDialog onClose={close} />}
      {dialog === "help" && <Help onClose={close} />}
    </header>
  );
}

/** A narrow screen shows the tabs of one group, and the groups' names switch between them. */
function ToolTabs() {
  const open = visit.value.tool;
  const openGroup = TOOLS.get(open)?.group ?? GROUPS[0];
  // A tab leads back to where it was left.
  const href = (name: string) =>
    `#${name === open ? currentLink.value : (lastLinks.value.get(name) ?? `/${name}`)}`;
  return (
    <nav class="tool-nav" aria-label="Tools">
      {GROUPS.map((group) => {
        const names = [...TOOLS.keys()].filter((name) => TOOLS.get(name)?.group === group);
        const latest = [...lastLinks.value.keys(), open].findLast((name) => names.includes(name));
        return (
          <div key={group} class={group === openGroup ? "tool-group open" : "tool-group"}>
            <a class="tool-group-name" href={href(latest ?? names[0] ?? "")}>
              {group}
            </a>
            <div class="tool-tabs">
              {names.map((name) => (
                <a key={name} href={href(name)} aria-current={name === open && "page"}>
                  {TOOLS.get(name)?.tab}
                </a>
              ))}
            </div>
          </div>
        );
      })}
    </nav>
  );
}

function ThemeButton() {
  const system = systemIsDark.value ? "dark" : "light";
  const { theme } = mode.value;
  const other = (theme === "auto" ? system : theme) === "dark" ? "light" : "dark";
  return (
    <IconButton
      icon={other === "dark" ? "moon" : "sun"}
      label={`Use the ${other} theme`}
      onClick={() => chooseTheme(other === system ? "auto" : other)}
    />
  );
}
