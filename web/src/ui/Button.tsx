import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";

type Props = Omit<ComponentProps<"button">, "class"> & { class?: string };

/** Its `class` gives its look: any of `primary`, `quiet`, `danger` and `small`. */
export function Button({ class: look, icon, children, ...rest }: Props & { icon?: IconName }) {
  return (
    <button type="button" class={look ? `button ${look}` : "button"} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

/** One of a row of choices. */
export function Chip({ class: look, pressed, ...rest }: Props & { pressed?: boolean | undefined }) {
  return (
    <button type="button" class={look ? `chip ${look}` : "chip"} aria-pressed={pressed} {...rest} />
  );
}

interface IconProps {
  icon: IconName;
  label: string;
  small?: boolean;
  /** It has nothing to do. Unlike a disabled button, it keeps the keyboard's focus. */
  idle?: boolean;
  onClick(event: MouseEvent): void;
}

export function IconButton({ icon, label, small, idle, onClick }: IconProps) {
  return (
    <Button
      class={`quiet icon-only${small ? " small" : ""}`}
      icon={icon}
      aria-label={label}
      aria-disabled={idle || undefined}
      title={label}
      onClick={onClick}
    />
  );
}
