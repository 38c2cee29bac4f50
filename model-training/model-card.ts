import { readFile } from "node:fs/promises";
import type { ModelFiles } from "../extension/model/model-files.ts";
import { FIGURE_NAMES, type Figures } from "./figures/figures.ts";
import type { GroupScores } from "./rating/score.ts";
import { readReport } from "./reports.ts";

type Scores = Pick<Figures, "rougeL" | "exactMatch">;

interface Ratings extends Record<"shown" | "reference" | "swapped", GroupScores> {
  model: string;
  products: number;
  withTwins: number;
}

/** Questions that flan-t5 wrote, rated beside ours. */
type PeerRatings = Record<"ours" | "prompted" | "fineTuned", GroupScores>;

function rows(cells: (string | number | null | undefined)[][]): string {
  return cells.map((row) => `| ${row.map((cell) => cell ?? "-").join(" | ")} |`).join("\n");
}

const ratingCells = (one: GroupScores): (number | null)[] => [
  one.grammar,
  one.relevance,
  one.answers,
];

/** Fills `model-card.md` with the shipped model's settings, test figures and reports. */
export async function modelCard(
  { manifest, version }: ModelFiles,
  figures: Figures,
): Promise<string> {
  const ratings = await readReport<Ratings & PeerRatings>("ratings");
  if (ratings.model !== version)
    throw new Error("the ratings are of another model; run rate first");
  const peer = await readReport<Record<"prompted" | "fineTuned", { test: Scores }>>("flan-t5");
  const generator = (
    name: string,
    scores: Scores,
    rated: GroupScores,
  ): (string | number | null | undefined)[] => [
    name,
    scores.rougeL,
    scores.exactMatch,
    ...ratingCells(rated),
  ];
  const { rougeL: _rougeL, exactMatch: _exactMatch, ...others } = figures;

  const fields: Record<string, string | number> = {
    ...manifest.search,
    ...manifest.thresholds,
    products: ratings.products,
    withTwins: ratings.withTwins,
    generators: rows([
      generator("This model", figures, ratings.ours),
      generator("flan-t5-small, fine-tuned", peer.fineTuned.test, ratings.fineTuned),
      generator("flan-t5-small, prompted", peer.prompted.test, ratings.prompted),
    ]),
    ratings: rows(
      (["shown", "reference", "swapped"] as const).map((group) => {
        const scores = ratings[group];
        return [
          group,
          scores.pairs,
          ...ratingCells(scores),
          scores.stancesRight,
          scores.withStance,
        ];
      }),
    ),
    figures: rows(
      Object.entries(others).map(([key, value]) => [FIGURE_NAMES[key as keyof Figures], value]),
    ),
  };
  const template = await readFile(new URL("model-card.md", import.meta.url), "utf8");
  return template.replace(/\{\{(\w+)\}\}/g, (_, name: string) => String(fields[name]));
}
