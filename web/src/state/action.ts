/** Tells one action of the user's from the next: a tap, a drag, a key, or a run of typing. */

const TYPING_PAUSE_MS = 1200;

interface Action {
  target: EventTarget | null;
  time: number;
}

let latest: Action = { target: null, time: 0 };
/** Text boxes that hold a draft, such as a name: typing there has not changed the question. */
const drafts = new WeakSet<EventTarget>();

export function watchActions(): void {
  const on = <Name extends keyof WindowEventMap>(
    name: Name,
    isNew: (event: WindowEventMap[Name]) => boolean,
  ) => {
    const note = (event: WindowEventMap[Name]) => {
      if (isNew(event)) latest = { target: event.target, time: 0 };
      latest.time = event.timeStamp;
    };
    addEventListener(name, note, { capture: true });
  };
  for (const name of ["pointerdown", "drop", "paste", "cut"] as const) on(name, () => true);
  on("click", ({ detail }) => detail === 0); // by keyboard or screen reader
  on("keydown", (event) => !isTyping(event) && !event.repeat);
  on("change", ({ target }) => target !== latest.target);
  on("input", ({ target }) => {
    if (target && isTextBox(target)) drafts.add(target);
    return target !== latest.target;
  });
}

/** The same object for as long as the action lasts, and until the next begins. */
export function latestAction(): object {
  return latest;
}

export function actionChangedQuestion(): void {
  if (latest.target) drafts.delete(latest.target);
}

export function holdsDraft(target: EventTarget | null): boolean {
  return target !== null && drafts.has(target);
}

function isTyping({ target, key, ctrlKey, metaKey, timeStamp }: KeyboardEvent): boolean {
  const goesOn = target === latest.target && timeStamp - latest.time < TYPING_PAUSE_MS;
  return goesOn && isTextBox(target) && key !== "Enter" && !ctrlKey && !metaKey;
}

function isTextBox(target: EventTarget | null): boolean {
  return target instanceof Element && target.matches("textarea, input:is([type=text], .input)");
}
