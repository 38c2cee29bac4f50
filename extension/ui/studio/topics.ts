import { draftReply, type Reply, replyOf } from "../../faq/draft.ts";
import { evidenceOf, wordingsOf } from "../../faq/evidence.ts";
import { type Entry, type Faq, type Findings, isListed } from "../../faq/faq.ts";
import { type ListingReport, reportOnListing } from "../../faq/gaps.ts";
import { isComplete } from "../../faq/publication.ts";
import type { Evidence } from "../../suggest/suggestion.ts";

/** An entry with all that its card shows. */
export interface Topic {
  entry: Entry;
  /** Unset until its wording has been judged. */
  evidence: Evidence[] | undefined;
  draft: Reply;
  reply: Reply;
  canApprove: boolean;
}

type Derived = Pick<Topic, "evidence" | "draft">;

/** Choosing among hundreds of quotations is too slow to repeat at every key. */
const derived = new WeakMap<Findings, Map<string, Derived>>();

function derive(entry: Entry, findings: Findings): Derived {
  const known = derived.get(findings) ?? new Map<string, Derived>();
  derived.set(findings, known);
  const key = JSON.stringify([entry.question, wordingsOf(entry)]);
  if (!known.has(key)) {
    const evidence = evidenceOf(entry, findings);
    known.set(key, { evidence, draft: draftReply(entry.question, evidence ?? []) });
  }
  return known.get(key) as Derived;
}

export function topicsOf({ entries }: Faq, findings: Findings): Topic[] {
  return entries.filter(isListed).map((entry) => {
    const { evidence, draft } = derive(entry, findings);
    const reply = replyOf(entry, draft);
    const canApprove = isComplete({ question: entry.question, ...reply });
    return { entry, evidence, draft, reply, canApprove };
  });
}

/** Rejecting a question keeps it out of the FAQ, but does not make the listing's claim true. */
export function listingReportOf({ entries }: Faq, findings: Findings): ListingReport {
  const reportOn = (some: Entry[]): ListingReport =>
    reportOnListing(
      some.map((entry) => ({
        question: entry.question,
        evidence: derive(entry, findings).evidence ?? [],
      })),
    );
  const { gaps, contradictions } = reportOn(entries.filter(isListed));
  const ofRejected = reportOn(entries.filter(({ status }) => status === "rejected"));
  return { gaps, contradictions: [...contradictions, ...ofRejected.contradictions] };
}
