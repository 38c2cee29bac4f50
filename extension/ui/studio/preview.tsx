import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { PublishedFaq } from "../../faq/publication.ts";
import { FAQ_STYLE, faqMarkup } from "../../faq/write-html.ts";

const MAX_PRODUCTS = 20;

/** The policy of extension pages forbids the export's style element, but not a constructed sheet. */
const sheet = new CSSStyleSheet();
sheet.replaceSync(FAQ_STYLE);

/** The exported markup itself, in a shadow root that the studio's styles do not reach. */
export function Preview({ faqs }: { faqs: PublishedFaq[] }): VNode {
  const host = useRef<HTMLDivElement>(null);
  const filled = faqs.filter(({ entries }) => entries.length > 0);
  const markup = filled.slice(0, MAX_PRODUCTS).map(faqMarkup).join("");
  useLayoutEffect(() => {
    const element = host.current as HTMLDivElement;
    const root = element.shadowRoot ?? element.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [sheet];
    root.innerHTML = markup;
  }, [markup]);

  return (
    <section class="card preview" aria-label="Preview">
      <p class="eyebrow">As shoppers will see it</p>
      <div ref={host} />
      {!markup && <p class="muted">Approve a question, and it appears here.</p>}
      {filled.length > MAX_PRODUCTS && (
        <p class="muted">The files also have the other {filled.length - MAX_PRODUCTS}.</p>
      )}
    </section>
  );
}
