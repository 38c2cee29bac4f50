import { readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { type Zippable, zipSync } from "fflate";
import { version } from "../package.json" with { type: "json" };

/** With a fixed date, the same sources give the same bytes. */
const DATE = new Date(2020, 0, 1);

for (const browser of ["chrome", "firefox"]) {
  const folder = join("dist", browser);
  const files: Zippable = {};
  for (const name of (await readdir(folder, { recursive: true })).sort()) {
    const path = join(folder, name);
    if ((await stat(path)).isFile()) files[name.replaceAll(sep, "/")] = await readFile(path);
  }
  const zip = join("dist", `good-question-${version}-${browser}.zip`);
  await writeFile(zip, zipSync(files, { mtime: DATE }));
  console.log(zip);
}
