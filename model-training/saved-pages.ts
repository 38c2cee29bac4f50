import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { z } from "zod";
import { naming } from "./naming.ts";

const expected = z.object({
  url: z.string(),
  kind: z.enum(["product", "other"]),
  reviews: z.array(z.string()).default([]),
});

/** A page, with what a reader should find in it. */
export interface SavedPage extends z.infer<typeof expected> {
  name: string;
  html: string;
}

export async function readSavedPages(dataFolder: string): Promise<SavedPage[]> {
  const folder = join(dataFolder, "pages");
  const files = (await readdir(folder)).filter((file) => file.endsWith(".json")).sort();
  return Promise.all(
    files.map(async (file) => {
      const name = basename(file, ".json");
      const json = await readFile(join(folder, file), "utf8");
      const html = gunzipSync(await readFile(join(folder, `${name}.html.gz`))).toString();
      return { name, html, ...naming(join(folder, file), () => expected.parse(JSON.parse(json))) };
    }),
  );
}
