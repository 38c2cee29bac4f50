import { tidy } from "../text/passage.ts";
import type { Reply } from "./draft.ts";
import type { Faq } from "./faq.ts";

export interface PublishedEntry extends Reply {
  question: string;
}

export interface PublishedFaq {
  id: string;
  title: string;
  entries: PublishedEntry[];
}

/** What every format is written from. */
export interface Publication {
  faqs: PublishedFaq[];
  /** True where no seller has approved the entries. */
  isDraft: boolean;
}

export const DRAFT_NOTICE = "Draft: written from reviews by a model. Check it before you publish.";
export const ATTRIBUTION = "A buyer";

export function isComplete({ question, answer, quotation }: PublishedEntry): boolean {
  return tidy(question) !== "" && tidy(answer + quotation) !== "";
}

const oneLine = (text: string): string => tidy(text).replaceAll("\n", " ");

export function approvedOf({ id, title, entries }: Faq): PublishedFaq {
  return {
    id,
    title: oneLine(title) || id,
    entries: entries
      .filter(({ status }) => status === "approved")
      .map(({ question, answer, quotation }) => ({
        question: oneLine(question),
        answer: tidy(answer ?? ""),
        quotation: oneLine(quotation ?? ""),
      }))
      .filter(isComplete),
  };
}

/** The approved entries of the products that have any. */
export function publicationOf(faqs: readonly Faq[]): Publication {
  return { faqs: faqs.map(approvedOf).filter(({ entries }) => entries.length > 0), isDraft: false };
}

/** Both parts in one text, for a format with one field for them. */
export function wholeAnswer({ answer, quotation }: Reply): string {
  return [answer, quotation && `${ATTRIBUTION} says: “${quotation}”`].filter(Boolean).join(" ");
}
