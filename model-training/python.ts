import { spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PACKAGE_ROOT } from "../extension/cli/paths.ts";

const TORCH_FOLDER = join(PACKAGE_ROOT, "model-training", "torch");

const ON_WINDOWS = process.platform === "win32";
const ENVIRONMENT = join(TORCH_FOLDER, ".venv");
const PYTHON = join(ENVIRONMENT, ON_WINDOWS ? "Scripts" : "bin", "python");

function run(command: string, args: string[]): void {
  // Results go to stdout, and all that Python prints is progress.
  const { status, error } = spawnSync(command, args, {
    cwd: TORCH_FOLDER,
    stdio: ["ignore", 2, 2],
  });
  if (error) throw new Error(`training needs Python 3.11 or later: ${error.message}`);
  if (status !== 0) throw new Error(`python ${args.join(" ")} failed; its output is above`);
}

/** Runs Python in the locked environment, which is installed first if it is missing or outdated. */
export function runPython(...args: string[]): void {
  const locked = readFileSync(join(TORCH_FOLDER, "requirements.txt"), "utf8");
  const record = join(ENVIRONMENT, "installed.txt");
  if (!existsSync(record) || readFileSync(record, "utf8") !== locked) {
    run(ON_WINDOWS ? "python" : "python3", ["-m", "venv", ENVIRONMENT]);
    run(PYTHON, ["-m", "pip", "install", "--no-compile", "--requirement", "requirements.txt"]);
    writeFileSync(record, locked);
  }
  run(PYTHON, args);
}
