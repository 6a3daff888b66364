export { playLink } from "./play";
export { RunButton, SolveNotice } from "./SolveProgress";
export { type SolveQuestion, type Solver, useSolve, useSolved } from "./useSolve";
