/** The running records of practice, kept on the device. */

import { signal } from "@preact/signals";

const VERSION = 1;

export interface Score {
  guesses: number;
  /** The sum of the errors: points of equity for guesses, and big blinds for choices. */
  error: number;
  /** The spot last answered, which a reload must not count again. */
  spot: string;
}

export const NO_SCORE: Score = { guesses: 0, error: 0, spot: "" };

export class ScoreRecord {
  readonly score = signal(NO_SCORE);
  /** What has gone wrong with keeping the score, in a sentence. */
  readonly trouble = signal<string | undefined>(undefined);
  private readonly key: string;
  // False once the device's copy cannot follow ours. The score then lasts for this visit.
  private kept = true;

  constructor(key: string) {
    this.key = key;
  }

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
    this.change((now) =>
      now.spot === spot ? now : { guesses: now.guesses + 1, error: now.error + error, spot },
    );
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
    const { version, guesses, error, spot } = parsed(text);
    if (typeof version === "number" && version > VERSION) {
      this.stopKeeping(
        "Your stored average is from a newer version of Card Odds, and is left as it is.",
      );
      return this.score.value;
    }
    if (version === VERSION && isAmount(guesses) && isAmount(error) && typeof spot === "string") {
      return { guesses, error, spot };
    }
    localStorage.setItem(`${this.key}:damaged`, text);
    this.trouble.value = "Your stored average could not be read, so a new one has been started.";
    return NO_SCORE;
  }
}

export const GUESSES = new ScoreRecord("card-odds:practice");
export const DECISIONS = new ScoreRecord("card-odds:decisions");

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
