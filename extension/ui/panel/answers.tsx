import type { VNode } from "preact";
import { useContext, useEffect, useLayoutEffect, useState } from "preact/hooks";
import { send, tell } from "../../protocol.ts";
import { counted } from "../../suggest/captions.ts";
import type { Evidence } from "../../suggest/suggestion.ts";
import { Quotation } from "./quotation.tsx";
import { Source } from "./source.ts";

const QUOTED_AT_FIRST = 4;
const QUOTED_PER_CLICK = 20;

interface Props {
  evidence: Evidence[];
  summary?: string;
  /** A shop can see highlights, so the answers to a typed question get none until one is asked for. */
  isHighlighted?: boolean;
}

export function Answers({ evidence, summary, isHighlighted }: Props): VNode {
  const { isInPage, passages } = useContext(Source);
  // Fixed as it opens, so that late reviews do not push the questions below.
  const [count, setCount] = useState(Math.min(QUOTED_AT_FIRST, evidence.length));
  const [displayed, setDisplayed] = useState<boolean[] | undefined>(isInPage ? undefined : []);
  const quotes = evidence.slice(0, count);
  const remaining = evidence.length - quotes.length;

  useEffect(() => {
    if (!isInPage) return;
    if (isHighlighted) tell("highlight", { quotes });
    send("locate", quotes).then(setDisplayed, () => setDisplayed(quotes.map(() => false)));
  }, [evidence, count, passages]);
  // At once, so that it cannot undo the highlights of the question that opens in its place.
  useLayoutEffect(() => () => void (isInPage && tell("highlight", { quotes: [] })), []);

  return (
    <div class="answers" aria-busy={isInPage && displayed?.length !== quotes.length}>
      {summary && <p class="tally">{summary}</p>}
      <ul>
        {quotes.map((quote, index) => (
          <Quotation
            key={`${quote.passage}:${quote.start}`}
            quote={quote}
            isDisplayed={displayed && (displayed[index] ?? false)}
            onJump={() =>
              tell("highlight", { quotes: isHighlighted ? quotes : [quote], scrollTo: quote })
            }
          />
        ))}
      </ul>
      {remaining > 0 && (
        <button type="button" class="link" onClick={() => setCount(count + QUOTED_PER_CLICK)}>
          Show {counted(Math.min(remaining, QUOTED_PER_CLICK), "more quotation")}
        </button>
      )}
    </div>
  );
}
