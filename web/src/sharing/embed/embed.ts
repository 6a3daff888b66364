/** embed.js: the classic script that other sites load. */
import { defineElement } from "./element";

const script = document.currentScript;
if (!(script instanceof HTMLScriptElement && script.src)) {
  throw new Error('Load embed.js with <script async src="…">, not as a module or in a bundle.');
}
defineElement(new URL(".", script.src).href);
