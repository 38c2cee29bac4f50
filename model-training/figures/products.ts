import { asksYesOrNo } from "../../extension/model/judge.ts";
import type { Model } from "../../extension/model/model.ts";
import { readStatements } from "../../extension/suggest/statements.ts";
import { suggest } from "../../extension/suggest/suggest.ts";
import { SHOWN_AT_FIRST, type Suggestion } from "../../extension/suggest/suggestion.ts";
import type { Passage } from "../../extension/text/passage.ts";
import type { Split } from "../corpus.ts";
import { splitOf } from "../fingerprint.ts";
import { readProducts } from "../products.ts";
import { percent } from "./metrics.ts";

export const PRODUCT_NAMES = {
  products: "Products with 20 or more reviews, of which the first 50 are read",
  sixQuestions: "Of those, with at least six questions, %",
  withStance: "Their yes/no quotations that have a stance, %",
} as const;

export type ProductFigures = Record<keyof typeof PRODUCT_NAMES, number | null>;

const MIN_REVIEWS = 20;
export const REVIEWS_READ = 50;

/** What the panel shows before anyone asks for more. */
export async function firstShown(passages: Passage[], model: Model): Promise<Suggestion[]> {
  return (await suggest(await readStatements(passages, model), model)).slice(0, SHOWN_AT_FIRST);
}

export async function measureProducts(
  model: Model,
  dataFolder: string,
  split: Split,
): Promise<ProductFigures> {
  const shown: Suggestion[][] = [];
  for (const { id, passages } of await readProducts(dataFolder)) {
    if (splitOf(id) !== split || passages.length < MIN_REVIEWS) continue;
    shown.push(await firstShown(passages.slice(0, REVIEWS_READ), model));
  }
  const quotations = shown
    .flat()
    .flatMap(({ question, evidence }) => (asksYesOrNo(question) ? evidence : []));
  return {
    products: shown.length,
    sixQuestions: percent(shown, (suggestions) => suggestions.length >= 6),
    withStance: percent(quotations, ({ stance }) => stance !== null),
  };
}
