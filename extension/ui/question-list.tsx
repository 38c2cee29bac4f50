import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { send } from "../protocol.ts";
import { counted, supportCaption } from "../suggest/captions.ts";
import type { Suggestion } from "../suggest/suggestion.ts";
import { Quotation } from "./quotation.tsx";

const SHOWN_AT_FIRST = 8;

function Answers({ suggestion }: { suggestion: Suggestion }): VNode {
  const { question, evidence } = suggestion;
  const [inPage, setInPage] = useState<boolean[]>();
  useEffect(() => {
    void send("highlight", { question: suggestion.question }).then(setInPage);
  }, [suggestion]);

  return (
    <ul class="answers" aria-busy={!inPage}>
      {evidence.map((quote, index) => (
        <Quotation
          key={`${quote.passage}:${quote.start}`}
          quote={quote}
          onJump={
            inPage?.[index] ? () => send("highlight", { question, scrollTo: index }) : undefined
          }
        />
      ))}
    </ul>
  );
}

export function QuestionList({ suggestions }: { suggestions: Suggestion[] }): VNode {
  const [open, setOpen] = useState<string | null>(null);
  const [showsAll, setShowsAll] = useState(false);
  const extra = suggestions.length - SHOWN_AT_FIRST;

  function toggle(question: string): void {
    setOpen(question === open ? null : question);
    if (question === open) void send("highlight", { question: null });
  }

  return (
    <>
      <ul class="questions">
        {(showsAll ? suggestions : suggestions.slice(0, SHOWN_AT_FIRST)).map((suggestion) => (
          <li key={suggestion.question}>
            <button
              type="button"
              data-question={suggestion.question}
              aria-expanded={suggestion.question === open}
              onClick={() => toggle(suggestion.question)}
            >
              <span class="question">{suggestion.question}</span>
              <span class="support">{supportCaption(suggestion)}</span>
            </button>
            {suggestion.question === open && <Answers suggestion={suggestion} />}
          </li>
        ))}
      </ul>
      {extra > 0 && (
        <button type="button" class="link more" onClick={() => setShowsAll(!showsAll)}>
          {showsAll ? "Show fewer" : `Show ${counted(extra, "more question")}`}
        </button>
      )}
    </>
  );
}
