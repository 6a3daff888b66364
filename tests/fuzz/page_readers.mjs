// Runs the page's own readers and writers for test_page.py: a JSON call a line, a result a line.
import { createInterface } from "node:readline";
import { readHand, studyLink } from "../../web/src/poker/hand/link";
import { bbcode, markdown } from "../../web/src/sharing/markup";
import { readBackup, writeBackup } from "../../web/src/sharing/saved/backup";
import { DamagedLink, readQuery, splitLink, writeLink } from "../../web/src/state/link";
import { tagKey } from "../../web/src/tools/deck/question/tags";
import { readMarks } from "../../web/src/tools/equity/line/marks";
import { cardsIn } from "../../web/src/ui/cards";
import { csv } from "../../web/src/ui/csv";
import { exactPercent, oneIn, percent, readNumber } from "../../web/src/ui/format";

function readLink(text) {
  try {
    // As a browser would hand it back, with whatever it escapes on the way.
    const { tool, query } = splitLink(new URL(`http://localhost/#${text}`).hash);
    const link = readQuery("equity", query);
    return { tool, values: Object.fromEntries(link.unread.map((key) => [key, link.all(key)])) };
  } catch (error) {
    if (error instanceof DamagedLink) return { damaged: error.message };
    throw error;
  }
}

/** A hand and its cards, as the equity tool finds them in a link. */
function openHand(href) {
  const link = readQuery("equity", splitLink(new URL(href, "http://localhost/").hash).query);
  const [game, board, dead] = [link.text("game", "holdem"), link.text("board"), link.text("dead")];
  return { game, players: link.all("p"), board, dead, hand: readHand(link), unread: link.unread };
}

const calls = {
  ...{ studyLink, openHand, readMarks, cardsIn, tagKey },
  ...{ readLink, writeLink, readBackup, writeBackup, csv, markdown, bbcode },
  ...{ exactPercent, oneIn, percent, readNumber },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  try {
    console.log(JSON.stringify({ result: await calls[name](...values) }));
  } catch (error) {
    console.log(JSON.stringify({ thrown: error.stack }));
  }
}
