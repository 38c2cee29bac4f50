import { MAX_PAGE_LENGTH, MAX_PASSAGE_LENGTH, MAX_PASSAGES } from "./limits.ts";
import { namesAgree } from "./names.ts";
import type { Found, Sighting } from "./reading.ts";

const CUT_SHORT = /(?:…|\.\.\.)$/;
/** Two buyers do not write this many of the same letters by chance. */
const UNIQUE_LENGTH = 60;
/** Copies are looked up by this many letters at either end. */
const INDEX_LENGTH = 12;
const MAX_COMPARISONS = 50;

interface Entry {
  passage: Sighting;
  key: string;
  lists: Set<unknown>;
}

/** Copies differ in spacing, punctuation and emoji. */
export function keyOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "") || text;
}

/** Markup often names a box that holds the review and some of the shop's words with it. */
function isWiderView({ passage: known }: Entry, { passage: seen }: Entry): boolean {
  return known.element !== undefined && seen.element?.contains(known.element) === true;
}

function haveSameWords(one: Entry, other: Entry): boolean {
  const [short, long] = one.key.length <= other.key.length ? [one, other] : [other, one];
  if (short.key === long.key) return true;
  if (CUT_SHORT.test(short.passage.text) && long.key.startsWith(short.key)) return true;
  // One copy may be cut with no mark, or have the review's title in front.
  return short.key.length >= UNIQUE_LENGTH && long.key.includes(short.key);
}

function isSameBuyer(known: Entry, seen: Entry): boolean {
  const [one, other] = [known.passage, seen.passage];
  if (Math.min(known.key.length, seen.key.length) >= UNIQUE_LENGTH) return true;

  if (one.rating && other.rating && Math.abs(one.rating - other.rating) >= 1) return false;
  if (one.author && other.author && !namesAgree(one.author, other.author)) return false;
  if (!known.lists.has(other.list)) return true;
  // A list holds a buyer once, unless it is a carousel that clones its cards.
  if (one.surroundings && other.surroundings) return one.surroundings === other.surroundings;
  return Boolean(one.author && other.author) && one.date === other.date;
}

function absorb(known: Entry, seen: Entry): void {
  const [kept, copy] = [known.passage, seen.passage];
  // A title put in front adds nothing, and would keep the text from being found in the page.
  const addsTitle = kept.element && !seen.key.startsWith(known.key) && seen.key.endsWith(known.key);
  if (seen.key.length > known.key.length && !addsTitle && !isWiderView(known, seen)) {
    kept.text = copy.text;
    kept.element = copy.element ?? kept.element;
    known.key = seen.key;
  }
  kept.element ??= copy.element;
  kept.rating ??= copy.rating;
  kept.date ??= copy.date;
  kept.variant ??= copy.variant;
  kept.author ??= copy.author;
  known.lists.add(copy.list);
}

function merged(sightings: Sighting[]): Sighting[] {
  const entries: Entry[] = [];
  const index = new Map<string | Element, Entry[]>();
  for (const sighting of sightings) {
    const text = sighting.text.slice(0, MAX_PASSAGE_LENGTH);
    if (!text) continue;
    const seen: Entry = {
      passage: { ...sighting, text },
      key: keyOf(text),
      lists: new Set([sighting.list]),
    };
    const isReview = sighting.kind === "review";
    const ends: (string | Element)[] = [
      seen.key,
      seen.key.slice(0, UNIQUE_LENGTH),
      seen.key.slice(0, INDEX_LENGTH),
      seen.key.slice(-INDEX_LENGTH),
    ];
    if (sighting.element) ends.push(sighting.element);
    if (isReview) ends.push(keyOf(text.split("\n", 1)[0] ?? ""));
    const twin = ends
      .flatMap((end) => index.get(end)?.slice(0, MAX_COMPARISONS) ?? [])
      .find((known) => {
        const areReviews = isReview && known.passage.kind === "review";
        if (areReviews)
          return (
            isWiderView(known, seen) || (haveSameWords(known, seen) && isSameBuyer(known, seen))
          );
        return known.passage.kind === sighting.kind
          ? haveSameWords(known, seen)
          : known.key === seen.key;
      });
    if (twin) absorb(twin, seen);
    else entries.push(seen);
    for (const end of new Set(ends)) {
      const bucket = index.get(end) ?? [];
      if (bucket.length < MAX_COMPARISONS && !bucket.includes(twin ?? seen))
        bucket.push(twin ?? seen);
      index.set(end, bucket);
    }
  }
  return entries.map(({ passage }) => passage);
}

/** Makes one passage of each that was seen twice, and drops what lies past the limits. */
export function distinct(sightings: Sighting[]): Found[] {
  let room = MAX_PAGE_LENGTH;
  const counts = new Map<string, number>();
  return merged(sightings).flatMap(({ kind, text, rating, date, variant, element }) => {
    const count = counts.get(kind) ?? 0;
    if (text.length > room || count >= MAX_PASSAGES) return [];
    room -= text.length;
    counts.set(kind, count + 1);
    const found: Found = { kind, text };
    if (rating !== undefined) found.rating = rating;
    if (date) found.date = date;
    if (variant) found.variant = variant;
    if (element) found.element = element;
    return [found];
  });
}
