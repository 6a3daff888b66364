/** Where the reader is in the report. It outlasts a replay, and a visit to another tool. */

import { useState } from "preact/hooks";
import type { TableView } from "../../../ui/DataTable";

const start = () => ({
  unit: "",
  scale: "money",
  filter: "All",
  search: "",
  table: {} as TableView,
  scroll: 0,
});

export const place = start();

export function forgetPlace(): void {
  Object.assign(place, start());
}

export function usePlace(key: "unit" | "scale" | "filter" | "search") {
  const [, render] = useState({});
  const move = (value: string) => {
    place[key] = value;
    render({});
  };
  return [place[key], move] as const;
}
