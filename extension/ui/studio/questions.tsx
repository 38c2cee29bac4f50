import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { add, approve, backToDraft, merge, moveTo, reject } from "../../faq/actions.ts";
import type { Edit } from "../../faq/edit.ts";
import type { Entry, Faq } from "../../faq/faq.ts";
import { approvedOf } from "../../faq/publication.ts";
import { MAX_QUESTION_LENGTH } from "../../suggest/suggestion.ts";
import { sameQuestionKey } from "../../suggest/wording.ts";
import { EntryCard } from "./entry-card.tsx";
import { MergeDialog } from "./merge-dialog.tsx";
import { Preview } from "./preview.tsx";
import type { Topic } from "./topics.ts";

interface Props {
  faq: Faq;
  topics: Topic[];
  perform(edit: Edit): void;
}

/** Focuses a control of a card after the next render, since a card that moves or goes loses it. */
function useCardFocus(): (id: string | undefined, control: string) => void {
  const wanted = useRef<string | undefined>(undefined);
  useLayoutEffect(() => {
    if (wanted.current) document.querySelector<HTMLElement>(wanted.current)?.focus();
    wanted.current = undefined;
  });
  return (id, control) => {
    wanted.current = id ? `[data-entry="${CSS.escape(id)}"] ${control}` : "[name=question]";
  };
}

export function Questions({ faq, topics, perform }: Props): VNode {
  const [merging, setMerging] = useState<Entry>();
  const [news, setNews] = useState({ text: "" });
  const focus = useCardFocus();
  const entries = topics.map(({ entry }) => entry);
  const approvable = topics.filter(
    ({ entry, canApprove }) => canApprove && entry.status === "draft",
  );
  const rejected = faq.entries.filter(({ status }) => status === "rejected");

  const move = (id: string, place: number): void => {
    if (place < 0 || place >= entries.length) return;
    perform(moveTo(faq, id, place));
    focus(id, ".grip");
    setNews({ text: `Moved to place ${place + 1} of ${entries.length}.` });
  };

  const addQuestion = (form: HTMLFormElement): void => {
    const question = String(new FormData(form).get("question")).trim();
    if (!question) return;
    const twin = entries.find((one) => sameQuestionKey(one.question) === sameQuestionKey(question));
    const id = twin?.id ?? crypto.randomUUID();
    if (!twin) perform(add(faq, id, /[?.!]$/.test(question) ? question : `${question}?`));
    focus(id, ".answer");
    setNews({ text: twin ? "That question is already here." : "Question added." });
    form.reset();
  };

  return (
    <div class="with-preview">
      <div class="stack">
        <form
          class="row"
          onSubmit={(event) => {
            event.preventDefault();
            addQuestion(event.currentTarget);
          }}
        >
          <input
            name="question"
            aria-label="Your own question"
            placeholder="Add a question of your own"
            maxLength={MAX_QUESTION_LENGTH}
            autocomplete="off"
          />
          <button type="submit">Add</button>
          {approvable.length > 1 && (
            <button type="button" onClick={() => perform(approve(approvable))}>
              Approve all {approvable.length}
            </button>
          )}
        </form>
        <ol class="stack" aria-label="Questions">
          {topics.map((topic, place) => (
            <EntryCard
              key={topic.entry.id}
              topic={topic}
              place={place}
              perform={perform}
              onMove={move}
              onMerge={entries.length > 1 ? () => setMerging(topic.entry) : undefined}
              onReject={() => {
                perform(reject(topic.entry));
                focus((entries[place + 1] ?? entries[place - 1])?.id, ".grip");
                setNews({ text: `Rejected: ${topic.entry.question}` });
              }}
            />
          ))}
        </ol>
        {rejected.length > 0 && (
          <details class="rejected">
            <summary>Rejected ({rejected.length})</summary>
            {rejected.map((entry) => (
              <div key={entry.id} class="row">
                <p>{entry.question}</p>
                <button
                  type="button"
                  onClick={() => {
                    perform(backToDraft(entry));
                    focus(entry.id, ".grip");
                  }}
                >
                  Bring back<span class="unseen"> {entry.question}</span>
                </button>
              </div>
            ))}
          </details>
        )}
        <p class="unseen" role="status">
          {news.text}
        </p>
      </div>
      <Preview faqs={[approvedOf(faq)]} />
      {merging && (
        <MergeDialog
          entry={merging}
          others={entries.filter(({ id }) => id !== merging.id)}
          onClose={() => setMerging(undefined)}
          onMerge={(into) => {
            perform(merge(entries.find(({ id }) => id === merging.id) ?? merging, into));
            setMerging(undefined);
            focus(into.id, ".grip");
          }}
        />
      )}
    </div>
  );
}
