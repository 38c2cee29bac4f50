import type { VNode } from "preact";
import { counted } from "../../suggest/captions.ts";
import { passes, type RatingFilter } from "../../suggest/rating-filter.ts";
import type { SeenPassage } from "../../view.ts";

const FILTER_NAMES: Record<RatingFilter, string> = {
  all: "All",
  positive: "Positive",
  critical: "Critical",
};
const STARS = [5, 4, 3, 2, 1];

function sizeOf(reviews: SeenPassage[]): string {
  const here = reviews.filter(({ isHere }) => isHere).length;
  const earlier = reviews.length - here;
  const first = here > 0 ? `${counted(here, "review")} here` : "No reviews here";
  return earlier > 0 ? `${first}, ${earlier} seen earlier` : first;
}

function StarMix({ reviews }: { reviews: SeenPassage[] }): VNode | null {
  const counts = STARS.map((stars) => ({
    stars,
    count: reviews.filter(({ rating }) => rating && Math.max(1, Math.round(rating)) === stars)
      .length,
  })).filter(({ count }) => count > 0);
  if (counts.length === 0) return null;
  const total = (of: (one: (typeof counts)[number]) => number): number =>
    counts.reduce((sum, one) => sum + of(one), 0);
  const label = counts
    .map(({ stars, count }) => `${count} with ${counted(stars, "star")}`)
    .join(", ");
  return (
    <span class="star-mix" role="img" aria-label={label} title={label}>
      <span class="stars">★</span>
      {(total((one) => one.stars * one.count) / total((one) => one.count)).toFixed(1)}
      <span class="bar">
        {counts.map(({ stars, count }) => (
          <span key={stars} data-stars={stars} style={{ flexGrow: count }} />
        ))}
      </span>
    </span>
  );
}

interface Props {
  passages: SeenPassage[];
  filter: RatingFilter;
  onFilter: (filter: RatingFilter) => void;
}

/** How many reviews were read, and of what kind, since ten may not speak for thousands. */
export function Sample({ passages, filter, onFilter }: Props): VNode {
  const reviews = passages.filter(({ kind }) => kind === "review");
  const filters = (Object.keys(FILTER_NAMES) as RatingFilter[]).map((name) => ({
    name,
    count: reviews.filter((review) => passes(review, name)).length,
  }));
  const canNarrow = filter !== "all" || filters.every(({ count }) => count > 0);
  return (
    <div class="sample">
      <span class="size">{sizeOf(reviews)}</span>
      <StarMix reviews={reviews} />
      {canNarrow && (
        <fieldset class="filters" aria-label="Reviews to quote">
          {filters.map(({ name, count }) => (
            <button
              key={name}
              type="button"
              aria-pressed={name === filter}
              onClick={() => onFilter(name)}
            >
              {FILTER_NAMES[name]}
              {name !== "all" && ` ${count}`}
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
