import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { type Faq, isListed, isWaiting } from "../../faq/faq.ts";
import { ENOUGH_REVIEWS } from "../../faq/limits.ts";
import { counted } from "../../suggest/captions.ts";
import { drafter, hashOf } from "./session.ts";

const PAGE_SIZE = 100;
const SEARCH_FROM = 8;

function standing(faq: Faq): string {
  if (isWaiting(faq)) return drafter.faults.has(faq.id) ? "failed" : "waiting";
  const listed = faq.entries.filter(isListed);
  const approved = listed.filter(({ status }) => status === "approved").length;
  if (approved > 0) return `${approved} of ${listed.length} approved`;
  const hasFewReviews = faq.reviewCount > 0 && faq.reviewCount < ENOUGH_REVIEWS;
  return hasFewReviews ? "too few" : counted(listed.length, "question");
}

export function ProductList({ faqs, openId }: { faqs: Faq[]; openId?: string }): VNode {
  const [sought, setSought] = useState("");
  const [limit, setLimit] = useState(PAGE_SIZE);
  const found = faqs
    .filter(({ id, title }) => `${title} ${id}`.toLowerCase().includes(sought.trim().toLowerCase()))
    .sort((a, b) => b.reviewCount - a.reviewCount);

  return (
    <nav aria-label="Products">
      <a class="button" href="#add" aria-current={openId === undefined ? "page" : undefined}>
        Add reviews or a listing
      </a>
      {(faqs.length >= SEARCH_FROM || sought) && (
        <input
          type="search"
          aria-label="Find a product"
          placeholder={`Find among ${counted(faqs.length, "product")}`}
          value={sought}
          onInput={(event) => setSought(event.currentTarget.value)}
        />
      )}
      <ul>
        {found.slice(0, limit).map((faq) => (
          <li key={faq.id}>
            <a href={hashOf(faq.id)} aria-current={faq.id === openId ? "page" : undefined}>
              <strong class="clipped">{faq.title.trim() || faq.id}</strong>
              <span class="muted">
                {counted(faq.reviewCount, "review")} · {standing(faq)}
              </span>
            </a>
          </li>
        ))}
      </ul>
      {found.length === 0 && <p class="muted">No product matches.</p>}
      {found.length > limit && (
        <button type="button" onClick={() => setLimit(limit + PAGE_SIZE)}>
          Show more products
        </button>
      )}
    </nav>
  );
}
