/** The running records of practice, kept on the device. */

import { signal } from "@preact/signals";
import { toast } from "../../ui";
import type { Question } from "./question";

const VERSION = 2;
// More spots than Undo or Back can return to.
const SPOTS_KEPT = 500;

export interface Score {
  guesses: number;
  /** The sum of the errors: points of equity for guesses, and big blinds for choices. */
  error: number;
  /** The spots last answered, which must not count again. */
  spots: string[];
}

const NO_SCORE: Score = { guesses: 0, error: 0, spots: [] };

export class ScoreRecord {
  readonly score = signal(NO_SCORE);
  /** What has gone wrong with keeping the score, in a sentence. */
  readonly trouble = signal<string | undefined>(undefined);
  // False once the device's copy cannot follow ours. The score then lasts for this visit.
  private kept = true;

  constructor(private readonly key: string) {}

  /** Reads the stored score again, since another tab may have added to it. */
  readonly load = (): void => {
    if (!this.kept) return;
    try {
      const text = localStorage.getItem(this.key);
      this.score.value = text === null ? NO_SCORE : this.read(text);
    } catch {
      this.stopKeeping("This browser does not let the page store anything.");
    }
  };

  add(spot: string, error: number): void {
    this.load();
    const { spots } = this.score.value;
    if (spots.includes(spot)) {
      toast("You have answered this spot before, so it is not counted.");
      return;
    }
    this.change((now) => ({
      guesses: now.guesses + 1,
      error: now.error + error,
      spots: [...spots, spot].slice(-SPOTS_KEPT),
    }));
  }

  change(change: (now: Score) => Score): void {
    this.load();
    this.score.value = change(this.score.value);
    const stored = JSON.stringify({ version: VERSION, ...this.score.value });
    try {
      if (this.kept) localStorage.setItem(this.key, stored);
    } catch {
      this.stopKeeping("This device's storage is full or blocked.");
    }
  }

  private stopKeeping(why: string): void {
    this.kept = false;
    this.trouble.value = `${why} Your average lasts for this visit only.`;
  }

  private read(text: string): Score {
    const { version, guesses, error, ...rest } = parsed(text);
    const spots = version === 1 ? [rest.spot] : version === VERSION && rest.spots;
    if (typeof version === "number" && version > VERSION) {
      this.stopKeeping(
        "Your stored average is from a newer version of Card Odds, and is left as it is.",
      );
      return this.score.value;
    }
    const listed = Array.isArray(spots) && spots.every((spot) => typeof spot === "string");
    if (listed && isAmount(guesses) && isAmount(error)) {
      return { guesses, error, spots };
    }
    localStorage.setItem(`${this.key}:damaged`, text);
    this.trouble.value = "Your stored average could not be read, so a new one has been started.";
    return NO_SCORE;
  }
}

/** From when the choices of all drills had one average. It is still shown, but never added to. */
export const EARLIER_CHOICES = new ScoreRecord("card-odds:decisions");

const records = new Map<string, ScoreRecord>();

/** Each drill has a score of its own. */
export function scoreOf(drill: Question["drill"]): ScoreRecord {
  const key = drill === "equity" ? "card-odds:practice" : `card-odds:practice:${drill}`;
  const record = records.get(key) ?? new ScoreRecord(key);
  records.set(key, record);
  return record;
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
