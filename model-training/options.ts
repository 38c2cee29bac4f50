import { Option } from "commander";
import { SHIPPED_MODEL } from "../extension/cli/paths.ts";

export const DATA_OPTION: Option = new Option(
  "--data <folder>",
  "the data folder that docs/training.md describes",
).default("../shared/data");

export const SPLIT_OPTION: Option = new Option("--split <name>")
  .choices(["dev", "test"])
  .default("test");

export const MODEL_OPTION: Option = new Option("--model <folder>").default(
  SHIPPED_MODEL,
  "the shipped model",
);
