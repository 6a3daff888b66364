import { count } from "../../ui";

/** A count that opens the list of its flops. */
export function CountButton(props: { flops: number; of: string; onClick(): void }) {
  if (props.flops === 0) return <>0</>;
  return (
    <button type="button" class="flop-count" title="List these flops" onClick={props.onClick}>
      {props.flops < 0.005
        ? "<0.01"
        : count(props.flops < 1000 ? props.flops : Math.round(props.flops))}
      <span class="visually-hidden"> of {props.of}: list the flops</span>
    </button>
  );
}
