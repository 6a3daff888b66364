import { useState } from "preact/hooks";
import { SavedDialog } from "../sharing/saved/SavedDialog";
import { currentLink, lastLinks, visit } from "../state/router";
import { Icon, IconButton } from "../ui";
import { chooseTheme, mode } from "../ui/mode";
import { Help } from "./Help";
import { TOOLS } from "./tools";

export function Header() {
  const [dialog, setDialog] = useState<"saved" | "help" | undefined>(undefined);
  const close = () => setDialog(undefined);
  return (
    <header class="header">
      <div class="page header-bar">
        <p class="brand">
          <span class="brand-mark" aria-hidden="true" />
          Card Odds
        </p>
        <ToolTabs />
        <div class="header-buttons">
          <button type="button" class="button quiet" onClick={() => setDialog("saved")}>
            <Icon name="bookmark" />
            Saved
          </button>
          <IconButton icon="help" label="Help" onClick={() => setDialog("help")} />
          <ThemeButton />
        </div>
      </div>
      {dialog === "saved" && <SavedDialog onClose={close} />}
      {dialog === "help" && <Help onClose={close} />}
    </header>
  );
}

function ToolTabs() {
  const open = visit.value.tool;
  const tabOf = (tool: string) => TOOLS.get(tool)?.behind ?? tool;
  const lit = tabOf(open);
  // A tab leads back to where it was left, which for Draws may be the deck lab.
  const link = (name: string) =>
    name === open
      ? currentLink.value
      : [...lastLinks.value].findLast(([tool]) => tool !== open && tabOf(tool) === name)?.[1];
  return (
    <nav class="tool-tabs" aria-label="Tools">
      {[...TOOLS].map(
        ([name, { tab }]) =>
          tab && (
            <a
              key={name}
              href={`#${link(name) ?? `/${name}`}`}
              aria-current={name === lit && "page"}
            >
              {tab}
            </a>
          ),
      )}
    </nav>
  );
}

function ThemeButton() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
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
