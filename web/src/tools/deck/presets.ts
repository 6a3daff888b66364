export { isMagic, PRESETS } from "./question/presets";
