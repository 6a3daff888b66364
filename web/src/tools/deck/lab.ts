export type { Card, Game } from "./question/lab";
