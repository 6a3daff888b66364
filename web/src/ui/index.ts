/** The parts that every tool is built from. */

export { Button, Chip, IconButton } from "./Button";
export { gridSteps } from "./CardPicker";
export { CardsField } from "./CardsField";
export * from "./cards";
export { HeatLegend, heat, seriesColor } from "./charts/colors";
export { LineChart, type Point } from "./charts/LineChart";
export { copyText } from "./clipboard";
export { csv } from "./csv";
export { type Column, DataTable, type TableView } from "./DataTable";
export { Dialog } from "./Dialog";
export { Fraction } from "./Fraction";
export {
  AS_TYPED,
  Checkbox,
  Fault,
  Menu,
  NumberField,
  optionsOf,
  Segmented,
  Select,
  TextField,
} from "./fields";
export { BigFigure, Figures, Meter, Progress } from "./figures";
export { DropZone, download, FileButton, FileChooser } from "./files";
export * from "./format";
export { Icon } from "./Icon";
export { AsFigure, Fold, Inputs, Notice, Notices, Section, ToolLayout } from "./layout";
export { announce, toast } from "./messages";
export { mode } from "./mode";
export { Cards, PlayingCard } from "./PlayingCard";
export { RunningAnswer } from "./RunningAnswer";
export { SavePicture } from "./SavePicture";
export { Slider } from "./Slider";
export { mediaSignal } from "./sight";
export { ifStored } from "./stored";
export { type ShownColumn, Table } from "./Table";
export { TabList, Tabs } from "./Tabs";
export { Term } from "./Term";
