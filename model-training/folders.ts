import { join } from "node:path";
import { PACKAGE_ROOT } from "../extension/cli/paths.ts";

export const RUNS_FOLDER = join(PACKAGE_ROOT, "model-training", "runs");
export const REPORTS_FOLDER = join(PACKAGE_ROOT, "model-training", "reports");
