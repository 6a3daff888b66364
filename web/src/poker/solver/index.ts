export { playLink } from "./play";
export { SolveNotice } from "./SolveNotice";
export { askSolved, type SolveQuestion, type Solver, useSolve, useSolved } from "./useSolve";
