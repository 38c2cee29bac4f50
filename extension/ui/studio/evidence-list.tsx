import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { placeOf } from "../../faq/evidence.ts";
import type { Stance } from "../../model/stance.ts";
import { counted, SOURCE_NAMES } from "../../suggest/captions.ts";
import { type Evidence, isFromBuyer } from "../../suggest/suggestion.ts";

const STANCE_NAMES: Record<Stance, string> = { yes: "Yes", no: "No", mixed: "Partly" };
const SHOWN_AT_FIRST = 6;
const SHOWN_MORE = 30;

interface Props {
  evidence: Evidence[];
  quoted: string;
  onQuote(text: string): void;
}

export function EvidenceList({ evidence, quoted, onQuote }: Props): VNode {
  const [limit, setLimit] = useState(0);
  return (
    <>
      <button
        type="button"
        class="quiet disclosure"
        aria-expanded={limit > 0}
        onClick={() => setLimit(limit > 0 ? 0 : SHOWN_AT_FIRST)}
      >
        Evidence ({evidence.length})
      </button>
      {limit > 0 && (
        <ul class="evidence">
          {evidence.slice(0, limit).map((quote) => (
            <li key={placeOf(quote)}>
              <blockquote dir="auto">{quote.text}</blockquote>
              <p class="row muted">
                {quote.stance && (
                  <strong class={`stance ${quote.stance}`}>{STANCE_NAMES[quote.stance]}</strong>
                )}
                <span>
                  {SOURCE_NAMES[quote.kind]}
                  {quote.rating !== undefined && ` · ${counted(quote.rating, "star")}`}
                </span>
                {isFromBuyer(quote) && (
                  <button
                    type="button"
                    class="link"
                    aria-disabled={quote.text === quoted}
                    onClick={() => quote.text !== quoted && onQuote(quote.text)}
                  >
                    {quote.text === quoted ? "Quoted" : "Quote this"}
                  </button>
                )}
              </p>
            </li>
          ))}
          {evidence.length > limit && (
            <li>
              <button type="button" class="link" onClick={() => setLimit(limit + SHOWN_MORE)}>
                Show more
              </button>
            </li>
          )}
        </ul>
      )}
    </>
  );
}
