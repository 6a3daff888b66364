import { useEffect, useRef, useState } from "preact/hooks";
import { Button, TextField } from "../../ui";
import { LONGEST_NAME } from "./item";

interface Props {
  label: string;
  button: string;
  start: string;
  onName(name: string): void;
  onCancel(): void;
}

export function NameForm({ label, button, start, onName, onCancel }: Props) {
  const [text, setText] = useState(start);
  const [tried, setTried] = useState(false);
  const form = useRef<HTMLFormElement>(null);
  const name = text.trim();
  const error = nameError(name);

  useEffect(() => {
    const input = form.current?.querySelector("input");
    input?.focus();
    input?.select();
  }, []);

  function submit(event: Event) {
    event.preventDefault();
    setTried(true);
    if (!error) onName(name);
  }

  return (
    <form ref={form} class="stack" onSubmit={submit}>
      <TextField label={label} value={text} onChange={setText} error={tried ? error : undefined} />
      <div class="row">
        <Button type="submit" class="primary">
          {button}
        </Button>
        <Button onClick={onCancel}>Cancel</Button>
      </div>
    </form>
  );
}

function nameError(name: string): string | undefined {
  if (name === "") return "Give it a name.";
  if (name.length <= LONGEST_NAME) return undefined;
  return `This name has ${name.length} characters. Shorten it to ${LONGEST_NAME}.`;
}
