import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { REPORTS_FOLDER } from "./folders.ts";

const pathOf = (name: string): string => join(REPORTS_FOLDER, `${name}.json`);

/** Keeps figures that take long to measure, and prints them. */
export async function writeReport(name: string, figures: object): Promise<void> {
  const json = JSON.stringify(figures, null, 2);
  await writeFile(pathOf(name), `${json}\n`);
  console.log(json);
}

export async function readReport<Figures>(name: string): Promise<Figures> {
  return JSON.parse(await readFile(pathOf(name), "utf8"));
}
