/** The HTML that puts a spot on another site. */
import type { Look } from "../../ui/look";
import { frameAddress, lookWords } from "./options";

export function elementSnippet(site: string, spot: string, look: Look): string {
  const attributes = [`spot="${escaped(spot)}"`, ...lookWords(look, '"')].join(" ");
  return `<script async src="${escaped(site)}embed.js"></script>\n<card-odds ${attributes}></card-odds>`;
}

export function iframeSnippet(site: string, spot: string, look: Look, height: number): string {
  const source = escaped(frameAddress(site, spot, look));
  const rest = `title="Card Odds calculator" width="100%" height="${height}" loading="lazy"`;
  return `<iframe src="${source}" ${rest}></iframe>`;
}

/** Text for an attribute. HTML never takes `&name=` for an entity, so that is left readable. */
function escaped(text: string): string {
  return text
    .replace(/&(?![a-z0-9]+=)/gi, "&amp;")
    .replaceAll('"', "&quot;")
    .replaceAll("<", "&lt;");
}
