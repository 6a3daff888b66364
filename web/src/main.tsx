// First, so that Python starts loading before the rest of the page runs.
import "./runtime/python";
import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { startOffline } from "./runtime/offline";
import { startEmbedBridge } from "./sharing/embed/bridge";
import { App } from "./shell/App";
import { startRouter } from "./state/router";
import { applyMode } from "./ui/mode";

applyMode();
startRouter();
startOffline();
startEmbedBridge();
document.getElementById("not-started")?.remove();
render(<App />, document.body.appendChild(document.createElement("div")));
