import { parseHTML } from "linkedom";
import { mayBeProductPage } from "../../extension/page/gate.ts";
import { readPage } from "../../extension/page/read-page.ts";
import { readSavedPages, type SavedPage } from "../saved-pages.ts";

export interface ReviewScore {
  expected: number;
  read: number;
  /** Each expected review is paired with one that was read at most, so a second copy is an error. */
  matched: number;
  /** Null where there is nothing to divide by. */
  recall: number | null;
  precision: number | null;
}

interface BothWays<Value> {
  withRules: Value;
  withoutRules: Value;
}

export interface PageResult extends BothWays<ReviewScore & { refused: boolean }> {
  name: string;
  isProduct: boolean;
}

export interface PageFigures {
  pages: PageResult[];
  total: BothWays<ReviewScore & { otherPages: number; otherPagesRefused: number }>;
}

const normalised = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "") || text;

function scoreOf(expected: number, read: number, matched: number): ReviewScore {
  const share = (whole: number): number | null => (whole > 0 ? matched / whole : null);
  return { expected, read, matched, recall: share(expected), precision: share(read) };
}

/** Two texts match if one holds the other and is at most twice as long. Equal texts pair first. */
export function scoreReviews(expected: string[], read: string[]): ReviewScore {
  const unpaired = read.map(normalised);
  const holds = (long: string, short: string): boolean =>
    long.includes(short) && long.length <= 2 * short.length;
  const tests = [
    (one: string, other: string): boolean => one === other,
    (one: string, other: string): boolean => holds(one, other) || holds(other, one),
  ];
  let missed = expected.map(normalised);
  for (const matches of tests) {
    missed = missed.filter((label) => {
      const at = unpaired.findIndex((text) => matches(text, label));
      if (at >= 0) unpaired.splice(at, 1);
      return at < 0;
    });
  }
  return scoreOf(expected.length, read.length, expected.length - missed.length);
}

function measurePage({ name, html, url, kind, reviews }: SavedPage): PageResult {
  const { document } = parseHTML(html);
  const measure = (useRules: boolean): PageResult["withRules"] => {
    const reading = mayBeProductPage(document, url) ? readPage(document, { url, useRules }) : null;
    const read = (reading?.found ?? []).filter(({ kind }) => kind === "review");
    return {
      ...scoreReviews(
        reviews,
        read.map(({ text }) => text),
      ),
      refused: !reading,
    };
  };
  return {
    name,
    isProduct: kind === "product",
    withRules: measure(true),
    withoutRules: measure(false),
  };
}

function totalOf(
  pages: PageResult[],
  way: keyof BothWays<unknown>,
): PageFigures["total"]["withRules"] {
  const sum = (count: "expected" | "read" | "matched"): number =>
    pages.reduce((total, page) => total + page[way][count], 0);
  const others = pages.filter(({ isProduct }) => !isProduct);
  return {
    ...scoreOf(sum("expected"), sum("read"), sum("matched")),
    otherPages: others.length,
    otherPagesRefused: others.filter((page) => page[way].refused).length,
  };
}

/** Scores the gate and the reader on the saved pages in `dataFolder`/pages. */
export async function measurePages(dataFolder: string): Promise<PageFigures> {
  const pages = (await readSavedPages(dataFolder)).map(measurePage);
  return {
    pages,
    total: { withRules: totalOf(pages, "withRules"), withoutRules: totalOf(pages, "withoutRules") },
  };
}

export function formatPageFigures({ pages, total }: PageFigures): string {
  const percent = (share: number | null): string =>
    share === null ? "-" : `${(100 * share).toFixed(1)}%`;
  const cells = ({ recall, precision }: ReviewScore): string[] => [
    percent(recall),
    percent(precision),
  ];
  const ways = ["withRules", "withoutRules"] as const;
  const pageCells = (page: PageResult, way: (typeof ways)[number]): string[] => {
    if (page[way].refused) return [page.isProduct ? "REFUSED" : "refused", ""];
    return page.isProduct ? cells(page[way]) : ["ACCEPTED", ""];
  };
  const rows = [
    ["", "", "with rules", "", "without", ""],
    ["page", "reviews", "recall", "precision", "recall", "precision"],
    ...pages.map((page) => [
      page.name,
      String(page.withRules.expected),
      ...ways.flatMap((way) => pageCells(page, way)),
    ]),
    ["total", String(total.withRules.expected), ...ways.flatMap((way) => cells(total[way]))],
    [
      "other pages refused",
      "",
      ...ways.flatMap((way) => [`${total[way].otherPagesRefused} of ${total[way].otherPages}`, ""]),
    ],
  ];
  const width = Math.max(...rows.map(([name = ""]) => name.length));
  return rows
    .map(([name = "", ...rest]) =>
      (name.padEnd(width) + rest.map((cell) => cell.padStart(12)).join("")).trimEnd(),
    )
    .join("\n");
}
