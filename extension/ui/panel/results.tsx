import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { filtered, type RatingFilter } from "../../suggest/rating-filter.ts";
import type { Result } from "../../view.ts";
import { Ask } from "./ask.tsx";
import { QuestionList } from "./question-list.tsx";
import { Sample } from "./sample.tsx";
import { Source } from "./source.ts";

/** One product's questions, with the ways to narrow them and to ask another. */
export function Results({ result }: { result: Result }): VNode {
  const [filter, setFilter] = useState<RatingFilter>("all");
  const { passages } = result;
  const suggestions = useMemo(() => filtered(result.suggestions, filter), [result, filter]);
  return (
    <Source.Provider value={{ passages, isInPage: true }}>
      <Sample passages={passages} filter={filter} onFilter={setFilter} />
      <QuestionList key={filter} suggestions={suggestions} />
      {suggestions.length === 0 && filter !== "all" && (
        <p class="note">The {filter} reviews answer none of these questions.</p>
      )}
      <Ask filter={filter} />
    </Source.Provider>
  );
}
