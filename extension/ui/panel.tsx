import type { VNode } from "preact";
import { send, type View } from "../protocol.ts";
import { counted } from "../suggest/captions.ts";
import { QuestionList } from "./question-list.tsx";

function status(view: View | undefined): string {
  switch (view?.state) {
    case undefined:
      return "Open a product's page to see the questions its reviews answer.";
    case "loading":
      return "Reading the reviews…";
    case "error":
      return view.message;
    case "empty":
      return view.backend
        ? "Nothing on this page clearly answers a buyer's question."
        : "No reviews in English were found on this page.";
    case "ready":
      return view.reviewCount > 0
        ? `Read on your device from ${counted(view.reviewCount, "review")} on this page`
        : "Read on your device. No reviews were found on this page.";
  }
}

/** @param view unset in the popup of a page that is not a product's */
export function Panel({ view }: { view?: View }): VNode {
  const backend = view && "backend" in view ? view.backend : undefined;
  return (
    <main data-state={view?.state} data-backend={backend}>
      <header>
        <h1>Questions answered here</h1>
        <span class="brand">
          <img src="/icons/icon-32.png" alt="" width="16" height="16" />
          Good Question
        </span>
      </header>
      <p role="status">{status(view)}</p>
      {view?.state === "ready" && <QuestionList suggestions={view.suggestions} />}
      {view?.state === "error" && (
        <button type="button" class="link" onClick={() => send("retry", undefined)}>
          Try again
        </button>
      )}
    </main>
  );
}
