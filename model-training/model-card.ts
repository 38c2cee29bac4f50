import { FIGURE_NAMES, type Quality } from "./quality.ts";
import type { Recipe } from "./recipe.ts";

const ENCODER_NAMES: Record<Recipe["network"]["encoder"], string> = {
  bilstm: "BiLSTM",
  minilm: "fine-tuned MiniLM",
};

/** Markdown that describes a trained model. `columns` are float dev, int8 dev and int8 test. */
export function modelCard(recipe: Recipe, trainingSentences: number, columns: Quality[]): string {
  const { network, training, search, thresholds } = recipe;
  const rows = Object.entries(FIGURE_NAMES).map(([key, name]) => {
    const cells = columns.map((column) => column[key as keyof Quality] ?? "-");
    return `| ${name} | ${cells.join(" | ")} |`;
  });
  const start = network.pretrained ? `weights of \`${network.pretrained}\`` : "random weights";

  return `# Model card: question generator

Given one English sentence from a review, Q&A answer or listing, it writes the question a buyer
would ask that the sentence answers. It also says whether the sentence is worth a question, and
whether its answer is yes, no or mixed. It never writes answers.

| | |
|---|---|
| Recipe | \`${recipe.name}\`; \`npm run train -- ${recipe.name}\` rebuilds the model and this card |
| Encoder | ${network.encoderLayers}-layer ${ENCODER_NAMES[network.encoder]}, ${network.hiddenSize} wide |
| Decoder | ${network.decoderLayers}-layer LSTM with general attention, input feeding and coverage (Chali & Baghaee 2018), and a copy gate |
| Vocabulary | reads the first ${recipe.maxSourcePieces - 2} WordPieces of a sentence; writes ${recipe.shortlistSize} and copies the rest |
| Training | ${trainingSentences} sentences, ${training.epochs} epochs, seed ${training.seed}, starting from ${start} |
| Search | beam ${search.width}, length penalty ${search.lengthPenalty}, no repeated run of ${search.noRepeatSize} pieces |
| Shown from a probability of | ${thresholds.worth} for "worth a question", ${thresholds.question} for the question, ${thresholds.stance} for the stance (if its question has ${thresholds.questionForStance}) |

## Figures

From \`npm run evaluate\`: the exported files through the product's own beam search, on WASM. The
labels are model-labelled. ROUGE-L is the COCO scorer's, over lower-cased words and punctuation.

| | float, dev | int8, dev | int8, test |
|---|--:|--:|--:|
${rows.join("\n")}

## Limits

- It reads one sentence at a time, so it cannot tell when "it" means another product.
- A loose cue can draw a stock question, and negation or sarcasm can turn a stance round.
- Most training reviews are from Amazon and from before 2015.

## Data and credit

The project's labelled corpus is real text with model-labelled questions. Its sentences come from
these sources, and **most of them state no licence**. None of their text is shipped.

| Data | By | Terms |
|---|---|---|
| Amazon Q&A | McAuley & Yang 2016; Wan & McAuley 2016; Gupta et al. 2019; Rao & Daumé | none stated; citation requested |
| ePQA, hetPQA | Shen et al., Amazon | CDLA-Sharing-1.0 |
| Amazon reviews and listings | He & McAuley (2014 set); Ni, Li & McAuley 2018; Hou et al. 2023; PromptCloud | none stated |
| Clothing and shoe reviews | Women's E-Commerce Clothing Reviews (Kaggle); data2iq/online_review_ML | none stated |
| WDC-PAVE listings | Brinkmann, Baumann & Bizer | none stated |

The vocabulary is BERT's (Google, Apache-2.0). all-MiniLM-L6-v2 is by Sentence Transformers, under
Apache-2.0.
`;
}
