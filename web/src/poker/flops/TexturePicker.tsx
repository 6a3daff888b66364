import { Button, Fault, Fold, Select } from "../../ui";
import { labelOf, TEXTURES } from "../classes/rows";
import "./flops.css";

const FAMILIES = [...new Set(TEXTURES.map(({ family = "" }) => family))];

interface Props {
  /** The textures that a flop must all have. */
  given: readonly string[];
  onChange(given: string[]): void;
  error?: string;
}

/** One choice for each way in which flops differ. */
export function TexturePicker({ given, onChange, error }: Props) {
  const known = given.filter((name) => familyOf(name));
  return (
    <div class="row tighter spread flops-picker">
      <Fold title={`Texture: ${texturesInWords(given) || "any flop"}`}>
        <div class="pair">
          {FAMILIES.map((family) => (
            <Select
              key={family}
              label={family}
              value={given.find((name) => familyOf(name) === family) ?? ""}
              onChange={(name) =>
                onChange(
                  name ? withTexture(known, name) : known.filter((one) => familyOf(one) !== family),
                )
              }
              prompt="Any"
              options={TEXTURES.filter((row) => row.family === family).map(({ name, label }) => ({
                value: name,
                label,
              }))}
            />
          ))}
        </div>
      </Fold>
      {given.length > 0 && (
        <Button class="quiet small" onClick={() => onChange([])}>
          Any flop
        </Button>
      )}
      <Fault>{error}</Fault>
    </div>
  );
}

function familyOf(name: string): string | undefined {
  return TEXTURES.find((row) => row.name === name)?.family;
}

/** The textures, with this one in place of any other of its family. */
export function withTexture(given: readonly string[], name: string): string[] {
  return [...given.filter((other) => familyOf(other) !== familyOf(name)), name];
}

/** "two-tone, unpaired" */
export function texturesInWords(given: readonly string[]): string {
  return given.map((name) => labelOf(name, "holdem").toLowerCase()).join(", ");
}
