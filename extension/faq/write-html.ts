import { escapeUTF8 as escaped } from "entities";
import {
  ATTRIBUTION,
  DRAFT_NOTICE,
  type Publication,
  type PublishedEntry,
  type PublishedFaq,
} from "./publication.ts";

/** Scoped, and in the page's own font and colour, so that it can be pasted into any shop. */
export const FAQ_STYLE = `
.gq-faq { max-width: 44rem; margin: 0 auto 2.5rem; line-height: 1.55; overflow-wrap: anywhere; }
.gq-faq h2 { margin: 0 0 .75rem; font-size: 1.3em; line-height: 1.25; }
.gq-faq details { border-top: 1px solid color-mix(in srgb, currentcolor 18%, transparent); }
.gq-faq summary { padding: .8rem 0; font-weight: 600; cursor: pointer; }
.gq-faq p, .gq-faq figure { margin: 0 0 .9rem; }
.gq-faq figure { padding-left: .9rem; border-left: 3px solid color-mix(in srgb, currentcolor 30%, transparent); }
.gq-faq blockquote { margin: 0; font-style: italic; }
.gq-faq figcaption { font-size: .875em; }
`;

const PAGE_STYLE = `
:root { color-scheme: light dark; font-family: system-ui, sans-serif; }
main { max-width: 44rem; margin: 2.5rem auto; padding: 0 1rem; }`;

function entryMarkup({ question, answer, quotation }: PublishedEntry): string {
  const paragraphs = answer.split("\n").filter(Boolean);
  const figure = `<figure><blockquote>“${escaped(quotation)}”</blockquote><figcaption>${ATTRIBUTION}</figcaption></figure>`;
  return [
    "<details open>",
    `<summary>${escaped(question)}</summary>`,
    ...paragraphs.map((paragraph) => `<p>${escaped(paragraph)}</p>`),
    ...(quotation ? [figure] : []),
    "</details>",
  ].join("\n");
}

/** One product's part of the page. The studio's preview shows this very markup. */
export function faqMarkup({ title, entries }: PublishedFaq): string {
  const heading = `<h2>${escaped(title)}</h2>`;
  return ['<section class="gq-faq">', heading, ...entries.map(entryMarkup), "</section>"].join(
    "\n",
  );
}

export function writeHtml({ faqs, isDraft }: Publication): string {
  const title = faqs.length === 1 ? `${faqs[0]?.title}: FAQ` : "FAQ";
  const notice = isDraft ? [`<p><strong>${DRAFT_NOTICE}</strong></p>`] : [];
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escaped(title)}</title>
<style>${PAGE_STYLE}${FAQ_STYLE}</style>
</head>
<body>
<main>
<h1>Frequently asked questions</h1>
${[...notice, ...faqs.map(faqMarkup)].join("\n")}
</main>
</body>
</html>
`;
}
