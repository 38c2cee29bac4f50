import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";

export const goodQuestion = (args, input?) =>
  spawnSync(process.execPath, ["dist/node/cli.js", ...args], { input, encoding: "utf8" });

export const jsonLines = (text) =>
  text
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "good-question-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
