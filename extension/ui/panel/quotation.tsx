import type { VNode } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Stance } from "../../model/stance.ts";
import { SOURCE_NAMES } from "../../suggest/captions.ts";
import type { Evidence } from "../../suggest/suggestion.ts";
import { Source } from "./source.ts";

const STANCE_NAMES: Record<Stance, string> = { yes: "Yes", no: "No", mixed: "Partly" };

function Stars({ rating }: { rating: number }): VNode {
  const filled = Math.min(5, Math.round(rating));
  return (
    <span class="stars" role="img" aria-label={`${filled} out of 5 stars`}>
      {"★".repeat(filled).padEnd(5, "☆")}
    </span>
  );
}

interface Props {
  quote: Evidence;
  /** Whether the page displays the sentence. Unset until the page has said. */
  isDisplayed: boolean | undefined;
  onJump: () => void;
}

export function Quotation({ quote, isDisplayed, onJump }: Props): VNode {
  const [isWhole, setWhole] = useState(false);
  const passage = useContext(Source).passages[quote.passage];
  const whole =
    passage?.text.slice(quote.start, quote.end) === quote.text ? passage.text : quote.text;
  const seen = passage?.isHere === false && "seen earlier";
  return (
    <li>
      <blockquote dir="auto">
        {isWhole && whole.slice(0, quote.start)}
        {isWhole ? <mark>{quote.text}</mark> : quote.text}
        {isWhole && whole.slice(quote.end)}
      </blockquote>
      <p class="source">
        {quote.stance && <strong class="stance">{STANCE_NAMES[quote.stance]}</strong>}
        {quote.rating !== undefined && <Stars rating={quote.rating} />}
        <span>
          {[SOURCE_NAMES[quote.kind], quote.date, quote.variant, seen].filter(Boolean).join(" · ")}
        </span>
        {isDisplayed && (
          <button type="button" class="link" onClick={onJump}>
            Show in page
          </button>
        )}
        {isDisplayed === false && whole !== quote.text && (
          <button
            type="button"
            class="link"
            aria-expanded={isWhole}
            onClick={() => setWhole(!isWhole)}
          >
            {isWhole ? "Show less" : `Show whole ${quote.kind === "review" ? "review" : "text"}`}
          </button>
        )}
      </p>
    </li>
  );
}
