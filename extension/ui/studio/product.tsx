import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { writeDetail } from "../../faq/actions.ts";
import type { Edit } from "../../faq/edit.ts";
import { type Faq, type Findings, isWaiting } from "../../faq/faq.ts";
import { thinDraftNotice } from "../../faq/notices.ts";
import { approvedOf } from "../../faq/publication.ts";
import { counted } from "../../suggest/captions.ts";
import { DeleteButton } from "./delete-button.tsx";
import { ListingGaps } from "./listing-gaps.tsx";
import { Publish } from "./publish.tsx";
import { Questions } from "./questions.tsx";
import { drafter, history, library } from "./session.ts";
import { Tabs } from "./tabs.tsx";
import { listingReportOf, topicsOf } from "./topics.ts";
import { useFreshEvidence } from "./use-fresh-evidence.ts";

const NO_FINDINGS: Findings = [];

export function Product({ faq }: { faq: Faq }): VNode {
  const [tab, setTab] = useState<"Questions" | "Listing gaps" | "Publish">("Questions");
  const findings = library.findings ?? NO_FINDINGS;
  const topics = topicsOf(faq, findings);
  const refresh = useFreshEvidence(faq, topics);
  useLayoutEffect(() => void scrollTo(0, 0), []);

  const perform = (edit: Edit): void => history.perform(faq.id, edit);
  const isChecked = faq.listing.trim() && !isWaiting(faq) && faq.drafted?.listing === faq.listing;
  const report = isChecked ? listingReportOf(faq, findings) : undefined;
  const counts = {
    Questions: topics.length,
    "Listing gaps": report ? report.gaps.length + report.contradictions.length : 0,
    Publish: approvedOf(faq).entries.length,
  };
  const draftingFault = isWaiting(faq) ? drafter.faults.get(faq.id) : undefined;
  const fault = draftingFault ?? refresh.fault;
  const notice = isWaiting(faq)
    ? "This product is waiting for its reviews to be read."
    : thinDraftNotice(faq.reviewCount, faq.entries.length);

  return (
    <div class="product">
      <h1 class="unseen">{faq.title.trim() || faq.id}</h1>
      <div class="row">
        <input
          class="title quiet"
          aria-label="Product name"
          value={faq.title}
          onInput={(event) => perform(writeDetail(faq, "title", event.currentTarget.value))}
        />
        <span class="muted">{counted(faq.reviewCount, "review")}</span>
        <DeleteButton faq={faq} />
      </div>
      <Tabs counts={counts} selected={tab} onSelect={setTab}>
        {fault && (
          <div class="note bad row">
            <p role="alert">The reviews could not be read: {fault}.</p>
            <button type="button" onClick={draftingFault ? () => drafter.start() : refresh.retry}>
              Try again
            </button>
          </div>
        )}
        {faq.unreadable.length > 0 && (
          <p class="note warn">
            Damaged in storage and not shown: {counted(faq.unreadable.length, "question")}. Backups
            include what is left.
          </p>
        )}
        {notice && !fault && <p class="note">{notice}</p>}
        {tab === "Questions" && <Questions faq={faq} topics={topics} perform={perform} />}
        {tab === "Listing gaps" && <ListingGaps faq={faq} report={report} perform={perform} />}
        {tab === "Publish" && <Publish faq={faq} />}
      </Tabs>
    </div>
  );
}
