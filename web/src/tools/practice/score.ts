/** The running record of guesses, kept on the device. */

import { signal } from "@preact/signals";

const KEY = "card-odds:practice";
const VERSION = 1;

export interface Score {
  guesses: number;
  /** The sum of the errors, in percentage points. */
  error: number;
  /** The spot last guessed, which a reload must not count again. */
  spot: string;
}

export const NO_SCORE: Score = { guesses: 0, error: 0, spot: "" };

export const score = signal(NO_SCORE);
/** What has gone wrong with keeping the score, in a sentence. */
export const trouble = signal<string | undefined>(undefined);

// False once the device's copy cannot follow ours. The score then lasts for this visit.
let kept = true;

function stopKeeping(why: string): void {
  kept = false;
  trouble.value = `${why} Your average lasts for this visit only.`;
}

/** Reads the stored score again, since another tab may have added to it. */
export function loadScore(): void {
  if (!kept) return;
  try {
    const text = localStorage.getItem(KEY);
    score.value = text === null ? NO_SCORE : read(text);
  } catch {
    stopKeeping("This browser does not let the page store anything.");
  }
}

function read(text: string): Score {
  const { version, guesses, error, spot } = parsed(text);
  if (typeof version === "number" && version > VERSION) {
    stopKeeping("Your stored average is from a newer version of Card Odds, and is left as it is.");
    return score.value;
  }
  if (version === VERSION && isAmount(guesses) && isAmount(error) && typeof spot === "string") {
    return { guesses, error, spot };
  }
  localStorage.setItem(`${KEY}:damaged`, text);
  trouble.value = "Your stored average could not be read, so a new one has been started.";
  return NO_SCORE;
}

function parsed(text: string): Record<string, unknown> {
  try {
    return JSON.parse(text) ?? {};
  } catch {
    return {};
  }
}

function isAmount(value: unknown): value is number {
  return typeof value === "number" && Number.isFinite(value) && value >= 0;
}

export function changeScore(change: (now: Score) => Score): void {
  loadScore();
  score.value = change(score.value);
  try {
    if (kept) localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...score.value }));
  } catch {
    stopKeeping("This device's storage is full or blocked.");
  }
}
