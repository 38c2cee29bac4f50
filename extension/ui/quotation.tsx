import type { VNode } from "preact";
import type { Stance } from "../model/stance.ts";
import { SOURCE_NAMES } from "../suggest/captions.ts";
import type { Evidence } from "../suggest/suggestion.ts";

const STANCE_NAMES: Record<Stance, string> = { yes: "Yes", no: "No", mixed: "Partly" };

function Stars({ rating }: { rating: number }): VNode {
  const filled = Math.min(5, Math.round(rating));
  return (
    <span class="stars" role="img" aria-label={`${filled} out of 5 stars`}>
      {"★".repeat(filled).padEnd(5, "☆")}
    </span>
  );
}

export function Quotation({ quote, onJump }: { quote: Evidence; onJump?: () => void }): VNode {
  return (
    <li>
      <blockquote dir="auto">{quote.text}</blockquote>
      <p class="source">
        {quote.stance && <strong class="stance">{STANCE_NAMES[quote.stance]}</strong>}
        {quote.rating !== undefined && <Stars rating={quote.rating} />}
        <span>{[SOURCE_NAMES[quote.kind], quote.date].filter(Boolean).join(" · ")}</span>
        {onJump && (
          <button type="button" class="link" onClick={onJump}>
            Show in page
          </button>
        )}
      </p>
    </li>
  );
}
