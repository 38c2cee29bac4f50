import type { VNode } from "preact";
import { tell } from "../../protocol.ts";
import type { PageState, View } from "../../view.ts";
import { Results } from "./results.tsx";

function statusOf(view: View): string {
  switch (view.state) {
    case "no-product":
      return "Open a product's page to see the questions its reviews answer.";
    case "off":
      return "Good Question is switched off on this site.";
    case "other-language":
      return "This page is not in English, the only language that Good Question reads.";
    case "loading":
      return "Reading the reviews…";
    case "error":
      return view.message;
    case "empty":
      return view.backend
        ? "Nothing on this page clearly answers a buyer's question."
        : "No reviews were found on this page.";
    case "ready":
      return "";
  }
}

interface Props {
  /** Unset in the popup of a page that is not a product's. */
  page: PageState | undefined;
  mayCollapse?: boolean;
}

export function Panel({ page, mayCollapse }: Props): VNode {
  const view = page?.view ?? { state: "no-product" };
  const result = "product" in view ? view : undefined;
  const isOpen = !(mayCollapse && page?.isCollapsed);
  return (
    <main
      class="panel"
      aria-label="Good Question"
      data-state={view.state}
      data-backend={result?.backend}
    >
      <header>
        <img src="/icons/icon-32.png" alt="" width="20" height="20" />
        <h1>Questions answered here</h1>
        {mayCollapse && (
          <button
            type="button"
            class="link"
            aria-expanded={isOpen}
            onClick={() => tell("collapse", isOpen)}
          >
            {isOpen ? "Hide" : "Show"}
          </button>
        )}
      </header>
      {isOpen && (
        <>
          <p role="status">{statusOf(view)}</p>
          {view.state === "error" && (
            <button type="button" class="link" onClick={() => tell("retry", undefined)}>
              Try again
            </button>
          )}
          {result?.backend && <Results key={result.product.id} result={result} />}
          {result?.backend && (
            <footer>
              <span>Good Question read these on your device</span>
              {/* The studio saves its work, which a private window must not. */}
              {!page?.isPrivate && (
                <button type="button" class="link" onClick={() => tell("makeFaq", undefined)}>
                  Make an FAQ
                </button>
              )}
            </footer>
          )}
        </>
      )}
    </main>
  );
}
