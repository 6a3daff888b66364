import { useEffect, useErrorBoundary, useRef } from "preact/hooks";
import { retry, status } from "../runtime/python";
import { linkFault, shareableAddress, visit } from "../state/router";
import { UndoButtons } from "../state/UndoButtons";
import { canRedo, canUndo } from "../state/undo";
import { Button, mode, Notice, quote } from "../ui";
import { dismiss, Messages } from "../ui/messages";
import { Header } from "./Header";
import { OfflineStatus } from "./OfflineStatus";
import { TOOLS, type Tool, useView } from "./tools";
import "./app.css";

export function App() {
  const { tool: name, number } = visit.value;
  const tool = TOOLS.get(name);
  const { embedded } = mode.value;
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    document.title = tool ? `${tool.title} · Card Odds` : "Card Odds";
  }, [tool]);
  useEffect(() => {
    // Changing the `#` neither scrolls nor moves focus, as going to a new page would.
    if (number === 1 || embedded) return;
    scrollTo(0, 0);
    if (document.activeElement === document.body) main.current?.focus({ preventScroll: true });
  }, [number, embedded]);
  return (
    <>
      {!embedded && <Header />}
      <main class="page stack" ref={main} tabIndex={-1}>
        <StartFailure />
        {linkFault.value && <Notice kind="warning">{linkFault.value}</Notice>}
        {tool ? <OpenTool key={number} tool={tool} /> : <UnknownTool name={name} />}
      </main>
      {embedded ? <EmbedFooter /> : <Footer />}
      <Messages />
    </>
  );
}

function OpenTool({ tool }: { tool: Tool }) {
  const [error] = useErrorBoundary();
  // A tool's offer to undo cannot outlive it.
  useEffect(() => () => dismiss(), []);
  const { View, failed } = useView(tool);
  if (!failed && !error) return View ? <View /> : <div class="tool-loading" aria-busy="true" />;
  return (
    <>
      <h1>{tool.title}</h1>
      {failed ? (
        <Failure onRetry={() => location.reload()}>
          This tool could not be loaded. Check your connection and try again.
        </Failure>
      ) : (
        <Notice kind="error">
          This question could not be shown ({String(error)}). If it came from a link, the link may
          be damaged. <a href={`#/${visit.value.tool}`}>Start from the example</a>.
        </Notice>
      )}
    </>
  );
}

function UnknownTool({ name }: { name: string }) {
  return (
    <>
      <h1>No such tool</h1>
      <Notice kind="warning">
        This link is damaged. It names {quote(name)}, which is not one of{" "}
        {[...TOOLS.keys()].join(", ")}. <a href="#/equity">Open the equity calculator</a>.
      </Notice>
    </>
  );
}

function StartFailure() {
  const now = status.value;
  return now.state === "failed" && <Failure onRetry={retry}>{now.message}</Failure>;
}

function Failure({ children, onRetry }: { children: string; onRetry(): void }) {
  return (
    <Notice kind="error">
      <p>{children}</p>
      <Button class="small" onClick={onRetry}>
        Try again
      </Button>
    </Notice>
  );
}

function Footer() {
  return (
    <footer class="page fine-print footer">
      <OfflineStatus />
      <p>
        Everything is counted on your device, and nothing is sent unless you look cards up. Card
        Odds is unofficial. Its figures are long-run averages, and poker risks real money.{" "}
        <a href="./THIRD-PARTY-NOTICES.txt">Licences</a>
      </p>
    </footer>
  );
}

function EmbedFooter() {
  return (
    <footer class="page fine-print footer">
      {(canUndo.value || canRedo.value) && <UndoButtons small />}
      <a href={shareableAddress()} target="_blank" rel="noreferrer">
        Open in Card Odds
      </a>
    </footer>
  );
}
