// First, so that Python starts loading before the rest of the page runs.
import "./runtime/python";
import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { startOffline } from "./runtime/offline";
import { startEmbedBridge } from "./sharing/embed/bridge";
import { App } from "./shell/App";
import { watchActions } from "./state/action";
import { startRouter } from "./state/router";
import { undoByKeys } from "./state/undo";
import { guardDoubleTaps } from "./ui/doubleTap";
import { applyMode } from "./ui/mode";

applyMode();
guardDoubleTaps();
watchActions();
undoByKeys();
startRouter();
startOffline();
startEmbedBridge();
document.getElementById("not-started")?.remove();
const root = Object.assign(document.createElement("div"), { className: "app" });
render(<App />, document.body.appendChild(root));
