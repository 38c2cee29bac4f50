import { render, type VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { send } from "../../protocol.ts";
import { messageOf } from "../../reply.ts";
import type { Suggestion } from "../../suggest/suggestion.ts";
import { tidy } from "../../text/passage.ts";
import type { SeenPassage } from "../../view.ts";
import { QuestionList } from "../panel/question-list.tsx";
import { Source } from "../panel/source.ts";

const MADE_UP_REVIEWS = `Boils a full liter in three minutes. It is so quiet that I can use it while the baby sleeps.
The handle gets hot, so take care. Very easy to clean.
Much louder than my old kettle. The lid started leaking after a month.`;

function Trial(): VNode {
  const [status, setStatus] = useState("");
  const [found, setFound] = useState<{ passages: SeenPassage[]; suggestions: Suggestion[] }>();
  const field = useRef<HTMLTextAreaElement>(null);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    const lines = tidy(field.current?.value ?? "").split("\n");
    const passages = lines.map((text): SeenPassage => ({ kind: "review", text, isHere: true }));
    setFound(undefined);
    setStatus("Reading the reviews…");
    try {
      const { suggestions } = await send("suggest", passages);
      setFound({ passages, suggestions });
      setStatus(suggestions.length > 0 ? "" : "These reviews answer no question.");
    } catch (error) {
      setStatus(messageOf(error));
    }
  }

  return (
    <>
      <form onSubmit={submit}>
        <label for="reviews">
          Try it on three made-up reviews of a kettle, or write your own, one to a line.
        </label>
        <textarea
          id="reviews"
          ref={field}
          rows={4}
          maxLength={20_000}
          defaultValue={MADE_UP_REVIEWS}
        />
        <button type="submit">Find the questions</button>
      </form>
      <p role="status">{status}</p>
      {found && (
        <Source.Provider value={{ passages: found.passages, isInPage: false }}>
          <QuestionList suggestions={found.suggestions} />
        </Source.Provider>
      )}
    </>
  );
}

render(<Trial />, document.getElementById("trial") as HTMLElement);
