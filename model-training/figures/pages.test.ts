import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, onTestFinished, test } from "vitest";
import { KETTLE_URL, page, shop } from "../../test/fixtures/pages/shop.ts";
import { WIDGETS } from "../../test/fixtures/pages/widgets.ts";
import { formatPageFigures, measurePages, scoreReviews } from "./pages.ts";

test("case and punctuation do not count, but a second copy and a scrap do", () => {
  const score = scoreReviews(
    ["Pours well!", "It boils very fast indeed"],
    ["pours well", "Pours well.", "fast"],
  );
  expect(score).toEqual({ expected: 2, read: 3, matched: 1, recall: 1 / 2, precision: 1 / 3 });
});

test("measures a folder of pages with and without rules", async () => {
  const data = await mkdtemp(join(tmpdir(), "page-figures-"));
  onTestFinished(() => rm(data, { recursive: true }));
  await mkdir(join(data, "pages"));
  for (const [name, html, labels] of [
    ["kettle", shop(WIDGETS.eBay("Pours well.")), { kind: "product", reviews: ["Pours well."] }],
    ["news", page("News", ""), { kind: "other" }],
  ]) {
    await writeFile(join(data, "pages", `${name}.html.gz`), gzipSync(html));
    await writeFile(
      join(data, "pages", `${name}.json`),
      JSON.stringify({ url: KETTLE_URL, ...labels }),
    );
  }
  const figures = await measurePages(data);
  expect(figures.total.withRules).toMatchObject({ recall: 1, precision: 1, otherPagesRefused: 1 });
  expect(figures.total.withoutRules).toMatchObject({ recall: 0, precision: null });
  expect(formatPageFigures(figures)).toMatch(
    /kettle +1 +100\.0% +100\.0% +0\.0% +-\nnews +0 +refused +refused/,
  );
});
