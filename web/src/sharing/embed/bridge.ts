/** The page's side of an embed: obeys its <card-odds> element, and reports height and results. */
import { effect } from "@preact/signals";
import { mainReply } from "../../state/ask";
import { openLink } from "../../state/router";
import { readLook } from "../../ui/look";
import { dialogs } from "../../ui/messages";
import { mode } from "../../ui/mode";
import type { FromFrame, ToFrame } from "./options";

/** A dialog cannot reach outside its frame, so a short frame grows while one is open. */
const DIALOG_HEIGHT = 560;

export function startEmbedBridge(): void {
  if (!mode.peek().embedded || parent === window) return;
  let host: string | undefined;
  addEventListener("message", ({ source, origin, data }: MessageEvent<ToFrame | null>) => {
    if (source !== parent || origin !== (host ?? origin) || data?.cardOdds !== "show") return;
    const look: Record<string, unknown> = { ...data.look };
    mode.value = { ...mode.value, ...readLook((name) => look[name]) };
    if (typeof data.spot === "string") {
      mainReply.value = undefined;
      openLink(data.spot);
    }
    if (host === undefined) reportTo(origin);
    host = origin;
  });
}

/** Nothing is sent until an element has spoken, so a plain iframe tells its host nothing. */
function reportTo(host: string): void {
  // A host opened from a file has no origin that can be named.
  const send = (message: FromFrame) => parent.postMessage(message, host === "null" ? "*" : host);
  const sendHeight = () => {
    const content = Math.ceil(document.body.getBoundingClientRect().height);
    const height = Math.max(content, dialogs.value.length ? DIALOG_HEIGHT : 0);
    send({ cardOdds: "height", height });
  };
  new ResizeObserver(sendHeight).observe(document.body);
  effect(sendHeight);
  effect(() => {
    if (mainReply.value !== undefined) send({ cardOdds: "result", reply: mainReply.value });
  });
}
