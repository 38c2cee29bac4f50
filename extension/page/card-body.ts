import { closest, contains, joinRuns, runsIn, shapeOf } from "./boxes.ts";
import { Cue, isProse } from "./cues.ts";
import { breaksLine } from "./element-text.ts";
import { Hint } from "./hints.ts";
import type { Box, Outline, Run } from "./outline.ts";

/** The words that a buyer wrote, and the smallest box that holds them. */
export interface Body {
  text: string;
  box: Box;
}

/** A run, placed within its card. */
interface Piece {
  run: Run;
  /** The paragraph that it is part of. */
  holder: Box;
  /** The same for pieces that play the same part in different cards. */
  slot: string;
  isTitle: boolean;
  /** Whether it shares a short line with the date, as a name or a town does. */
  isInByline: boolean;
  /** Whether it is a label such as "Ships from:", or the few words after one. */
  isField: boolean;
}

const TITLE_WEIGHT = 0.02;
const RECURRING_WEIGHT = 0.1;
const ELLIPSIS = /\s*(?:…|\.\.\.)$/;
const TRAILING_CONTROL = /(?<=…|\.\.\.) ?(?:(?:read|see|show) )?more$/i;
/** How a seller begins, where nothing else marks a reply. */
const REPLY_OPENING =
  /^(?:(?:hi|hello|hey|dear)\b.{0,30}?[,!.] )?(?:thanks?(?: you)?(?: so much| very much)? for (?:(?:your|the)(?: [\w-]+)? (?:review|feedback)|taking the time to (?:leave|share|write|review))|we(?:['’]re| are)(?: \w+)? (?:sorry|glad|thrilled) to hear)/i;
const PART_LABEL = /^(?:pros|cons|(?:dis)?likes|(?:dis)?advantages|overall(?: review)?):?$/i;
const FIELD_LABEL = /^(?!pros|cons|overall|comment|review|(?:dis)?(?:like|advantage)).{2,24}:$/i;
const MAX_FIELD_LENGTH = 40;
const QUOTE_MARKS = 2;
const MIN_TWIN_LENGTH = 20;
const MAX_TITLE_LENGTH = 160;

/** Leaves out controls, and a shortened copy that stands beside the whole. */
export function writtenText(runs: Run[]): string {
  const prose = runs.filter(isProse);
  const leftOut = new Set(
    prose.filter((run, at) => {
      const stem = run.text.replace(ELLIPSIS, "");
      const isCut = stem !== run.text || run.box !== prose[at + 1]?.box;
      return isCut && stem.length >= MIN_TWIN_LENGTH && prose[at + 1]?.text.startsWith(stem);
    }),
  );
  // In any language, a link that follows an ellipsis leads to the rest.
  const cutAt = runs.findLastIndex(({ inside }) => !(inside & Hint.link));
  if (/(?:…|\.\.\.)$/.test(runs[cutAt]?.text ?? ""))
    for (const link of runs.slice(cutAt + 1)) leftOut.add(link);
  const isControl = ({ cues, box }: Run): boolean => (cues & Cue.control) !== 0 && box.length < 30;
  return joinRuns(runs, (run) => !isControl(run) && !leftOut.has(run)).replace(
    TRAILING_CONTROL,
    "",
  );
}

function holderOf(run: Run, card: Box): Box {
  const isPhrase = (box: Box): boolean =>
    box !== card &&
    !breaksLine(box.tag) &&
    box.parent !== undefined &&
    (box.parent.hasOwnText || box.parent.tag === "p" || (!box.className && box.parent !== card));
  return closest(run.box, (box) => !isPhrase(box)) ?? run.box;
}

/** The runs of a card, up to the seller's reply. */
export function buyersRuns(outline: Outline, card: Box): Run[] {
  const runs = runsIn(outline, card);
  const dateAt = card.from + runs.findIndex(({ cues }) => cues & Cue.date);
  // A reply may be drawn as a review is, with a date of its own.
  const isThreaded = (box: Box): boolean =>
    box !== card &&
    box.tag === card.tag &&
    (/^(?:li|article)$/.test(box.tag) ||
      (box.className !== "" && box.className === card.className && box.from > dateAt)) &&
    (box.cues & Cue.date) !== 0 &&
    (box.cues & Cue.prose) !== 0;
  const isReply = (box: Box): boolean =>
    contains(card, box) &&
    !(box.cues & Cue.rating) &&
    ((box.hints & Hint.reply) !== 0 || isThreaded(box));
  const replyAt = runs.findIndex(
    ({ cues, inside, text }) =>
      (cues & Cue.reply || REPLY_OPENING.test(text)) && !(inside & Hint.button),
  );
  return runs
    .slice(0, replyAt < 0 ? undefined : replyAt)
    .filter((run) => !closest(run.box, isReply));
}

function isInByline(holder: Box, card: Box): boolean {
  // A short review may share its paragraph with the date, but hardly with a name as well.
  if (breaksLine(holder.tag) && !(holder.cues & Cue.author)) return false;
  const line = breaksLine(holder.tag) ? holder : holder.parent;
  if (!line || line.length >= card.length) return false;
  return line.length <= MAX_TITLE_LENGTH && (line.cues & (Cue.date | Cue.verified)) !== 0;
}

function piecesOf(runs: Run[], card: Box): Piece[] {
  const isLabel = (run: Run | undefined): boolean => FIELD_LABEL.test(run?.text ?? "");
  return runs.map((run, at) => {
    const holder = holderOf(run, card);
    const named = closest(holder, (box) => box.className || box === card) ?? holder;
    const title = closest(
      run.box,
      (box) => box === card || box.hints & (Hint.title | Hint.heading),
    );
    return {
      run,
      holder,
      slot: `${holder.tag} ${named === card ? "" : named.className}`,
      isInByline: isInByline(holder, card),
      isField:
        run.text.length <= MAX_FIELD_LENGTH &&
        (isLabel(run) || (run.gap !== "\n" && isLabel(runs[at - 1]))),
      isTitle: title !== undefined && title !== card && title.length <= MAX_TITLE_LENGTH,
    };
  });
}

function weightOf({ run, isTitle, isInByline, isField }: Piece): number {
  if (!isProse(run)) return 0;
  return (
    run.text.length *
    (isTitle || isInByline || isField ? TITLE_WEIGHT : 1) *
    (run.inside & Hint.link ? 0.5 : 1)
  );
}

function heaviest<Item>(items: Iterable<Item>, weigh: (item: Item) => number): Item | undefined {
  let best: [Item | undefined, number] = [undefined, 0];
  for (const item of items) if (weigh(item) > best[1]) best = [item, weigh(item)];
  return best[0];
}

/** The main piece, with the paragraphs that go with it. */
function bodyAround(main: Piece, pieces: Piece[]): Body {
  const isPlain = ({ tag, className }: Box): boolean => !className && /^(?:p|li|ul|ol)$/.test(tag);
  const frame = closest(main.holder, (box) => !isPlain(box)) ?? main.holder;
  const wrapperOf = (holder: Box): Box =>
    closest(holder, ({ parent, length }) => !parent || parent.length > length + QUOTE_MARKS) ??
    holder;
  const wrapper = wrapperOf(main.holder);
  // Pros and cons stand in boxes of their own, and mean little without their labels.
  const isPart = (at: number): boolean =>
    pieces[at]?.run.cues === 0 && PART_LABEL.test(pieces[at - 1]?.run.text ?? "");
  const isInParts = isPart(pieces.indexOf(main));
  const belongs = (piece: Piece, at: number): boolean => {
    if (isInParts && (isPart(at) || isPart(at + 1))) return true;
    if (piece.isTitle !== main.isTitle) return false;
    if (piece.holder === main.holder) return true;
    // The rest of a collapsed review follows its ellipsis.
    if (pieces[at - 2] === main && /^(?:…|\.\.\.)$/.test(pieces[at - 1]?.run.text ?? ""))
      return true;
    if (closest(piece.holder, (box) => !isPlain(box)) === frame && piece.holder !== frame)
      return true;
    const sibling = wrapperOf(piece.holder);
    return (
      piece.slot === main.slot &&
      sibling.parent === wrapper.parent &&
      !/^(?:span|td)$/.test(sibling.tag) &&
      shapeOf(sibling) === shapeOf(wrapper)
    );
  };
  let members = pieces.filter(belongs);
  // Where only line breaks part them, the review follows the line with the card's one date.
  const [date, another] = pieces.filter(({ run }) => run.cues & Cue.date);
  const dateAt = date && !another ? members.indexOf(date) : -1;
  const start = members.findIndex(({ run }, at) => at > dateAt && run.gap === "\n");
  if (dateAt >= 0 && start > 0 && start <= members.indexOf(main)) members = members.slice(start);
  // A later paragraph with the first date signs the review, and only votes and replies follow it.
  if (date && members.includes(date) && date.holder.from >= main.holder.to)
    members = members.filter(({ holder }) => holder.from < date.holder.from);
  // Within a sentence, "5 stars" or a full stop is the buyer's; on a line of its own it may not be.
  const isWritten = ({ run, holder }: Piece): boolean =>
    isProse(run) || (holder === main.holder && run.cues === Cue.notice && run.text.length < 6);
  const runs = members
    .slice(members.findIndex(isWritten), members.findLastIndex(isWritten) + 1)
    .map(({ run }) => run);
  const box = closest(main.holder, (outer) => runs.every((run) => contains(outer, run.box)));
  return { text: writtenText(runs), box: box ?? main.holder };
}

/** The body of one card, with no others to compare it with. */
export function bodyOf(runs: Run[], card: Box): Body | undefined {
  const pieces = piecesOf(runs, card);
  const main = heaviest(pieces, weightOf);
  return main && bodyAround(main, pieces);
}

/**
 * The body of each card in a list. It is the slot that holds the most prose over all of them, which
 * finds "Nice" beside a longer name or title. Words that recur count once, being the shop's own.
 */
export function bodiesOf(outline: Outline, cards: Box[]): (Body | undefined)[] {
  const lists = cards.map((card) => piecesOf(buyersRuns(outline, card), card));
  const weights = new Map<string, number>();
  // A title that repeats its review takes nothing from the review's slot.
  const keyOf = ({ slot, run }: Piece): string => `${slot} ${run.text}`;
  const counts = new Map<string, number>();
  for (const piece of lists.flat()) {
    const count = counts.get(keyOf(piece)) ?? 0;
    counts.set(keyOf(piece), count + 1);
    weights.set(piece.slot, (weights.get(piece.slot) ?? 0) + (count ? 0 : weightOf(piece)));
  }
  const ownWeightOf = (piece: Piece): number =>
    weightOf(piece) * (counts.get(keyOf(piece)) === 1 ? 1 : RECURRING_WEIGHT);
  const bodySlot = heaviest(weights.keys(), (slot) => weights.get(slot) ?? 0);
  const isBody = (piece: Piece): boolean => piece.slot === bodySlot && isProse(piece.run);
  // A slot seen beside the body is something else, even in a card that has only a rating.
  const otherSlots = new Set(
    lists
      .filter((pieces) => pieces.some(isBody))
      .flatMap((pieces) => pieces.map(({ slot }) => slot)),
  );
  return lists.map((pieces) => {
    const main =
      heaviest(pieces.filter(isBody), ownWeightOf) ??
      heaviest(
        pieces.filter(({ slot, isTitle }) => !isTitle && !otherSlots.has(slot)),
        weightOf,
      );
    return main && bodyAround(main, pieces);
  });
}
