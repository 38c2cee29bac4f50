import { Presets, SingleBar } from "cli-progress";
import { draftReply } from "../faq/draft.ts";
import { frequentlyAsked } from "../faq/frequent.ts";
import { type ListingReport, reportOnListing } from "../faq/gaps.ts";
import { thinDraftNotice } from "../faq/notices.ts";
import type { PublishedEntry, PublishedFaq } from "../faq/publication.ts";
import { passagesFor, type Source } from "../faq/source.ts";
import type { Draft, Model } from "../model/model.ts";
import { turnsOf } from "../model/turns.ts";
import { readStatements } from "../suggest/statements.ts";
import { suggest } from "../suggest/suggest.ts";
import { type Evidence, type Tally, tally } from "../suggest/suggestion.ts";

export interface Drafted extends PublishedFaq {
  reviewCount: number;
  notice: string | undefined;
  entries: (PublishedEntry & { tally: Tally; evidence: Evidence[] })[];
  /** Only for a product with a listing. */
  report: ListingReport | undefined;
}

const BAR = { format: "{bar} {percentage}% | {eta_formatted} left", etaBuffer: 200 };

/** The same model, which tells `onRead` each further share of a call's sentences. */
function reporting(model: Model, onRead: (share: number) => void): Model {
  return {
    thresholds: model.thresholds,
    readQuestions: (texts) => model.readQuestions(texts),
    async readSentences(texts): Promise<Draft[]> {
      const drafts = new Map<string | undefined, Draft>();
      for (const turn of turnsOf(texts)) {
        const read = await model.readSentences(turn.texts);
        for (const [at, draft] of read.entries()) drafts.set(turn.texts[at], draft);
        onRead(turn.share);
      }
      return texts.map((text) => drafts.get(text) as Draft);
    },
  };
}

async function draftFaq({ id, title, reviews, listing }: Source, model: Model): Promise<Drafted> {
  const statements = await readStatements(passagesFor(reviews, listing), model);
  const suggestions = frequentlyAsked(await suggest(statements, model, "seller"), reviews.length);
  return {
    id,
    title,
    reviewCount: reviews.length,
    notice: thinDraftNotice(reviews.length, suggestions.length),
    entries: suggestions.map(({ question, evidence }) => ({
      question,
      ...draftReply(question, evidence),
      tally: tally(evidence),
      evidence,
    })),
    report: listing ? reportOnListing(suggestions) : undefined,
  };
}

/** Drafts one product at a time, with a progress bar if stderr is a terminal. */
export async function draftFaqs(sources: readonly Source[], model: Model): Promise<Drafted[]> {
  const lengthOf = ({ reviews, listing }: Source): number =>
    reviews.reduce((sum, { text }) => sum + text.length, listing.length);
  const bar = new SingleBar({ ...BAR, clearOnComplete: true }, Presets.shades_classic);
  bar.start(
    sources.reduce((sum, source) => sum + lengthOf(source), 0),
    0,
  );
  try {
    const drafts: Drafted[] = [];
    for (const source of sources) {
      const length = lengthOf(source);
      const watched = reporting(model, (share) => bar.increment(share * length));
      drafts.push(await draftFaq(source, watched));
    }
    return drafts;
  } finally {
    bar.stop();
  }
}
