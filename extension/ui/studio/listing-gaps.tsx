import type { VNode } from "preact";
import { writeDetail } from "../../faq/actions.ts";
import type { Edit } from "../../faq/edit.ts";
import type { Faq } from "../../faq/faq.ts";
import type { ListingReport } from "../../faq/gaps.ts";
import { counted } from "../../suggest/captions.ts";

function Report({ gaps, contradictions }: ListingReport): VNode {
  return (
    <>
      <section class="stack">
        <h2>Where buyers contradict it</h2>
        {contradictions.length === 0 && <p class="muted">No clear contradiction was found.</p>}
        {contradictions.map(({ question, claim, quotation, buyers, agreeing }) => (
          <div key={question} class="card stack tight contradiction">
            <h3>{question}</h3>
            <p>
              Your listing says: <q>{claim}</q>
            </p>
            <blockquote class="quotation">{quotation}</blockquote>
            <p class="muted">
              {counted(buyers, "buyer")} against it, {agreeing} for it
            </p>
          </div>
        ))}
      </section>
      <section class="stack">
        <h2>What it leaves unanswered</h2>
        {gaps.length === 0 && <p class="muted">No gap was found.</p>}
        {gaps.map(({ question, quotation, buyers }) => (
          <div key={question} class="card stack tight gap">
            <h3>{question}</h3>
            <blockquote class="quotation">{quotation}</blockquote>
            <p class="muted">{counted(buyers, "buyer")} answer this</p>
          </div>
        ))}
      </section>
    </>
  );
}

interface Props {
  faq: Faq;
  /** Unset until the listing as it stands has been read. */
  report: ListingReport | undefined;
  perform(edit: Edit): void;
}

export function ListingGaps({ faq, report, perform }: Props): VNode {
  const pending = faq.listing.trim()
    ? "Checking the listing against the reviews…"
    : "Paste the listing to see what it leaves out, and where buyers contradict it.";
  return (
    <div class="halves">
      <label class="listing">
        Your listing
        <textarea
          placeholder="The product's description and bullet points"
          value={faq.listing}
          onInput={(event) => perform(writeDetail(faq, "listing", event.currentTarget.value))}
        />
      </label>
      <div class="stack loose">
        {report && faq.reviewCount > 0 && <Report {...report} />}
        {report && faq.reviewCount === 0 && <p>Add reviews to compare the listing with them.</p>}
        <p class="muted" role="status">
          {report ? "Edit the listing, and it is checked again." : pending}
        </p>
      </div>
    </div>
  );
}
