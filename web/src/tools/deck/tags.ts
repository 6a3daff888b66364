export { sameTag } from "./question/tags";
