import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import type { z } from "zod";
import { naming } from "./naming.ts";

/** Parses each line of a text file, gzipped or not. A bad line is reported with its number. */
export async function readLines<Row>(path: string, parse: (line: string) => Row): Promise<Row[]> {
  const bytes = await readFile(path);
  const text = naming(path, () =>
    new TextDecoder().decode(path.endsWith(".gz") ? gunzipSync(bytes) : bytes),
  );
  return text
    .split(/\r?\n/)
    .flatMap((line, index) =>
      line.trim() ? [naming(`${path}, line ${index + 1}`, () => parse(line))] : [],
    );
}

export function readJsonLines<Row>(path: string, schema: z.ZodType<Row>): Promise<Row[]> {
  return readLines(path, (line) => schema.parse(JSON.parse(line)));
}

/** The rows of every JSON Lines file in a folder. */
export async function readFolder<Row>(folder: string, schema: z.ZodType<Row>): Promise<Row[]> {
  const names = (await readdir(folder)).filter((name) => name.endsWith(".jsonl.gz")).sort();
  return (await Promise.all(names.map((name) => readJsonLines(join(folder, name), schema)))).flat();
}
