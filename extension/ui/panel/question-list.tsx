import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { counted, supportCaption, tallyCaption } from "../../suggest/captions.ts";
import { SHOWN_AT_FIRST, type Suggestion } from "../../suggest/suggestion.ts";
import { Answers } from "./answers.tsx";
import { inSteadyOrder } from "./steady-order.ts";

export function QuestionList({ suggestions }: { suggestions: Suggestion[] }): VNode {
  const [open, setOpen] = useState<string | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const [isPointedAt, setPointedAt] = useState(false);
  const root = useRef<HTMLDivElement>(null);
  const listed = useRef(suggestions);
  const hasKeyboard = root.current?.querySelector(":focus-visible");
  const isInUse = isPointedAt || open !== null || hasKeyboard;
  listed.current = isInUse ? inSteadyOrder(listed.current, suggestions) : suggestions;
  const extra = listed.current.length - SHOWN_AT_FIRST;

  return (
    <div
      ref={root}
      onPointerEnter={() => setPointedAt(true)}
      onPointerLeave={() => setPointedAt(false)}
    >
      <ul class="questions">
        {listed.current.slice(0, showsAll ? undefined : SHOWN_AT_FIRST).map((suggestion) => {
          const { question, evidence } = suggestion;
          return (
            <li key={question}>
              <button
                type="button"
                data-question={question}
                value={question}
                aria-expanded={question === open}
                onClick={() => setOpen(question === open ? null : question)}
              >
                <span class="question">{question}</span>
                <span class="support">{supportCaption(suggestion)}</span>
              </button>
              {question === open && (
                <Answers evidence={evidence} summary={tallyCaption(suggestion)} isHighlighted />
              )}
            </li>
          );
        })}
      </ul>
      {extra > 0 && (
        <button type="button" class="link more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show ${counted(extra, "more question")}`}
        </button>
      )}
    </div>
  );
}
