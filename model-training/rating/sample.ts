import { parseHTML } from "linkedom";
import type { Generator } from "../../extension/model/generator.ts";
import { asksYesOrNo } from "../../extension/model/judge.ts";
import type { Stance } from "../../extension/model/stance.ts";
import { passagesOf, readPage } from "../../extension/page/read-page.ts";
import { type LabelledSentence, readLabelled, type Split } from "../corpus.ts";
import { firstShown, REVIEWS_READ } from "../figures/products.ts";
import { shuffled, splitOf } from "../fingerprint.ts";
import { readPeerQuestions } from "../peer-questions.ts";
import { type ReviewedProduct, readProducts } from "../products.ts";
import { readSavedPages } from "../saved-pages.ts";

/** A pair to rate. The rater is shown only its sentence and question. */
export interface RatedPair {
  group: "shown" | "reference" | "swapped" | "ours" | "prompted" | "fineTuned";
  text: string;
  question: string;
  stance: Stance | null;
  /** How many shown quotations it stands for. */
  weight: number;
}

export interface Sample {
  pairs: RatedPair[];
  /** For each product, the questions on show. */
  lists: string[][];
}

const MIN_REVIEWS = 8;
const QUOTATIONS_PER_QUESTION = 6;
const CONTROLS = 40;
const FORCED = 100;

async function productsOf(dataFolder: string, split: Split): Promise<ReviewedProduct[]> {
  const pages = (await readSavedPages(dataFolder)).map(({ name, html, url }) => ({
    id: name,
    passages: passagesOf(readPage(parseHTML(html).document, { url })),
  }));
  return [...(await readProducts(dataFolder)), ...pages].filter(
    ({ id, passages }) =>
      splitOf(id) === split &&
      passages.filter(({ kind }) => kind === "review").length >= MIN_REVIEWS,
  );
}

/** A rater who does not score the references high and the swapped pairs low is not to be trusted. */
function controls(labels: LabelledSentence[]): RatedPair[] {
  const asked = shuffled(labels, ({ text }) => text).filter(({ question }) => question);
  return asked.slice(0, 2 * CONTROLS).map(({ text, stance }, at) => {
    const isSwapped = at >= CONTROLS;
    const question = asked[isSwapped ? at + CONTROLS : at]?.question ?? "";
    const group = isSwapped ? "swapped" : "reference";
    return {
      group,
      text,
      question,
      stance: !isSwapped && asksYesOrNo(question) ? stance : null,
      weight: 1,
    };
  });
}

/** Our generator beside flan-t5, each forced to write a question for the same sentences. */
async function forced(generator: Generator, labels: LabelledSentence[]): Promise<RatedPair[]> {
  const asked = shuffled(labels, ({ text }) => text).filter(({ question }) => question);
  const texts = asked.slice(-FORCED).map(({ text }) => text);
  const drafts = await generator.readSentences(texts, 0);
  const peer = await readPeerQuestions();
  return texts.flatMap((text, at) => {
    const written = { ours: drafts[at]?.question, ...peer?.get(text) };
    return Object.entries(written).map(([group, question]) => ({
      group: group as RatedPair["group"],
      text,
      question: question ?? "",
      stance: null,
      weight: 1,
    }));
  });
}

/** What the panel shows for each product of a split, shuffled among control pairs. */
export async function drawSample(
  model: Generator,
  dataFolder: string,
  split: Split,
): Promise<Sample> {
  const labels = await readLabelled(dataFolder, split);
  const pairs = [...controls(labels), ...(await forced(model, labels))];
  const lists: string[][] = [];
  for (const { passages } of await productsOf(dataFolder, split)) {
    const shown = await firstShown(passages.slice(0, REVIEWS_READ), model);
    if (shown.length > 0) lists.push(shown.map(({ question }) => question));
    for (const { question, evidence } of shown) {
      const drawn = shuffled(evidence, ({ text }) => text).slice(0, QUOTATIONS_PER_QUESTION);
      const weight = evidence.length / drawn.length;
      pairs.push(
        ...drawn.map(({ text, stance }) => ({
          group: "shown" as const,
          text,
          question,
          stance,
          weight,
        })),
      );
    }
  }
  return { pairs: shuffled(pairs, ({ text, question }) => question + text), lists };
}
