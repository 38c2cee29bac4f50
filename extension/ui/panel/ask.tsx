import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { send } from "../../protocol.ts";
import { type Reply, toReply } from "../../reply.ts";
import { counted } from "../../suggest/captions.ts";
import { passes, type RatingFilter } from "../../suggest/rating-filter.ts";
import { type Evidence, MAX_QUESTION_LENGTH } from "../../suggest/suggestion.ts";
import { Answers } from "./answers.tsx";

interface Asked {
  typed: string;
  /** Unset while the search is under way. */
  reply?: Reply<Evidence[]>;
}

function statusOf({ reply }: Asked, found: Evidence[], filter: RatingFilter): string {
  if (!reply) return "Searching…";
  if ("error" in reply) return `${reply.error} Ask again to retry.`;
  if (found.length > 0) return `${counted(found.length, "quotation")}, the closest first`;
  return `The ${filter === "all" ? "" : `${filter} `}reviews here don't say.`;
}

export function Ask({ filter }: { filter: RatingFilter }): VNode {
  const [asked, setAsked] = useState<Asked>();
  const field = useRef<HTMLInputElement>(null);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const typed = field.current?.value.trim();
    const waiting = typed ? { typed } : undefined;
    setAsked(waiting);
    if (!waiting) return;
    const reply = await toReply(() => send("ask", waiting.typed));
    setAsked((latest) => (latest === waiting ? { ...waiting, reply } : latest));
  }

  const all = asked?.reply && "value" in asked.reply ? asked.reply.value : [];
  const found = all.filter((quote) => passes(quote, filter));
  return (
    <search class="ask">
      <form onSubmit={submit}>
        <input
          ref={field}
          type="search"
          aria-label="Ask your own question"
          placeholder="Ask your own question"
          autocomplete="off"
          maxLength={MAX_QUESTION_LENGTH}
          onInput={({ currentTarget }) => currentTarget.value || setAsked(undefined)}
        />
        <button type="submit">Ask</button>
      </form>
      <p class="note" aria-live="polite">
        {asked && statusOf(asked, found, filter)}
      </p>
      {found.length > 0 && <Answers key={filter} evidence={found} />}
    </search>
  );
}
