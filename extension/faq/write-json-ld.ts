import { type Publication, type PublishedFaq, wholeAnswer } from "./publication.ts";

function pageOf({ title, entries }: PublishedFaq, isDraft: boolean): object {
  return {
    "@type": "FAQPage",
    name: title,
    ...(isDraft && { creativeWorkStatus: "Draft" }),
    mainEntity: entries.map((entry) => ({
      "@type": "Question",
      name: entry.question,
      acceptedAnswer: { "@type": "Answer", text: wholeAnswer(entry) },
    })),
  };
}

/** Safe to paste into a script element: no text in it can close one. */
export function writeJsonLd({ faqs, isDraft }: Publication): string {
  const pages = faqs.map((faq) => pageOf(faq, isDraft));
  const body = pages.length === 1 ? pages[0] : { "@graph": pages };
  const json = JSON.stringify({ "@context": "https://schema.org", ...body }, null, 2);
  return `${json.replace(/[<>&]/g, (mark) => `\\u00${mark.charCodeAt(0).toString(16)}`)}\n`;
}
