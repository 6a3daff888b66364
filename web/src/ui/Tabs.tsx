import type { ComponentChildren } from "preact";
import { useEffect, useId } from "preact/hooks";
import "./layout.css";

interface TabsProps {
  label: string;
  tabs: readonly { id: string; label: string; content: ComponentChildren }[];
  value: string;
  onChange(id: string): void;
}

export function Tabs({ label, tabs, value, onChange }: TabsProps) {
  const id = useId();
  const open = tabs.find((tab) => tab.id === value) ?? tabs[0];

  return (
    <div class="stack">
      <TabList {...{ id, label, tabs }} open={open?.id} onOpen={onChange} />
      <div
        key={open?.id}
        id={id}
        class="stack"
        role="tabpanel"
        aria-labelledby={`${id}-${open?.id}`}
      >
        {open?.content}
      </div>
    </div>
  );
}

interface ListProps {
  /** The panel's id. Each tab's is this, a hyphen and its own. */
  id: string;
  label: string;
  tabs: readonly { id: string; label: ComponentChildren }[];
  open: string | undefined;
  onOpen(id: string): void;
}

/** The tabs alone, for a panel that is elsewhere. */
export function TabList({ id, label, tabs, open, onOpen }: ListProps) {
  // Only sideways: `scrollIntoView` would move the page too.
  useEffect(() => {
    const tab = document.getElementById(`${id}-${open}`);
    const row = tab?.parentElement;
    if (!tab || !row) return;
    const [own, all] = [tab.getBoundingClientRect(), row.getBoundingClientRect()];
    row.scrollLeft += Math.max(0, own.right - all.right) + Math.min(0, own.left - all.left);
  }, [id, open, tabs.length]);

  function onKeyDown(event: KeyboardEvent, place: number) {
    const moves = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 };
    const move = (moves as Record<string, number>)[event.key];
    const next = move === undefined ? undefined : tabs.at(move % tabs.length);
    if (!next) return;
    event.preventDefault();
    onOpen(next.id);
    document.getElementById(`${id}-${next.id}`)?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label={label}>
      {tabs.map((tab, place) => (
        <button
          key={tab.id}
          id={`${id}-${tab.id}`}
          type="button"
          role="tab"
          aria-selected={tab.id === open}
          aria-controls={id}
          tabIndex={tab.id === open ? 0 : -1}
          onClick={() => onOpen(tab.id)}
          onKeyDown={(event) => onKeyDown(event, place)}
        >
          {tab.label}
        </button>
      ))}
    </div>
  );
}
