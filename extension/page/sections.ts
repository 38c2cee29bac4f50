import { closest, contains, labelOf } from "./boxes.ts";
import { Cue } from "./cues.ts";
import { Hint } from "./hints.ts";
import type { Box, Outline, Run } from "./outline.ts";

const TITLES: [number, string][] = [
  [
    Hint.notReview,
    String.raw`(?:\w+ )?testimonials|(?:shop|store|site|company|seller|service|editorial|expert|critic|press) (?:reviews|feedback|ratings)|reviews? (?:for|of|from|about) (?:(?:this|our|the) (?:shop|store|seller)|(?:other|similar|related) \w+)|other reviews from this \w+|as seen in|in the press`,
  ],
  [
    Hint.otherProducts,
    String.raw`you (?:may|might)(?: also)? .*|.*\balso (?:bought|viewed|like|liked|love|considered)\b.*|(?:related|similar|recommended|sponsored|other|more) (?:products|items)\b.*|recently viewed.*|(?:frequently|often) bought.*|compare with .*|(?:pairs|goes) well with|complete the look`,
  ],
  [
    Hint.question,
    String.raw`(?:\w+ )?(?:questions?(?: (?:&|and) answers?)?|q ?& ?as?)|faqs?|frequently asked questions`,
  ],
  [
    Hint.review,
    String.raw`(?:[\w&,]+ ){0,3}reviews(?: (?:&|and|for|from|of) .*)?|(?:customer |product )?ratings|(?:customer|buyer) (?:feedback|comments|opinions)|1 (?:\w+ )?review(?: for .*)?`,
  ],
  [
    Hint.specs,
    String.raw`(?:\w+ )?(?:specs|specifications?|specifics)|(?:technical|additional) (?:details|information|data)|dimensions|measurements`,
  ],
  [
    Hint.description,
    String.raw`(?:(?:product|item|key|top|main) )?(?:description|details|features|highlights|overview|information|benefits)(?: (?:&|and) \w+)?|about (?:this|the) (?:item|product)|(?:materials?|fabric|fit)(?: (?:&|and) \w+)?|care instructions|ingredients`,
  ],
  [
    Hint.furniture,
    String.raw`(?:shipping|delivery|returns?)(?: (?:&|and))?(?: \w+)?|size (?:guide|chart)`,
  ],
];
const titled = (title: string): RegExp =>
  new RegExp(String.raw`^(?:${title})(?:[\s:(\d,.+)[\]|·•–-]|(?<=\d)k)*$`, "i");
const MATCHERS = TITLES.map(([hint, title]) => [hint, titled(title)] as const);
const ANY_TITLE = titled(TITLES.map(([, title]) => title).join("|"));
const MAX_TITLE_LENGTH = 70;
/** A box longer than this holds more than the policy that its title names. */
const MAX_POLICY_LENGTH = 3000;
const KEPT_OUT = Hint.notReview | Hint.otherProducts | Hint.furniture;
const HAS_POSTS = Hint.review | Hint.question;
const POST = Cue.date | Cue.author | Cue.verified;
const SECTION_HINTS = KEPT_OUT | Hint.review | Hint.question | Hint.specs | Hint.description;

/** For each run, the `Hint`s of the sections that it lies in. */
export type Sections = Uint32Array;

function hintOfTitle(title: string): number {
  if (title.length > MAX_TITLE_LENGTH || !ANY_TITLE.test(title)) return 0;
  return MATCHERS.find(([, matcher]) => matcher.test(title))?.[0] ?? 0;
}

function hintOfTab({ element, isLabelled }: Box): number {
  if (!isLabelled || element.getAttribute("role") !== "tabpanel") return 0;
  const tab = element.ownerDocument.getElementById(element.getAttribute("aria-labelledby") ?? "");
  return tab && tab.childElementCount < 4 ? hintOfTitle(tab.textContent.trim()) : 0;
}

interface OpenSection {
  hint: number;
  /** 1 to 6 under a heading, 7 under any other title. */
  level: number;
  to: number;
}

/** The section that a run opens, if it is a title. It fills the first box with more in it. */
function sectionAt(
  outline: Outline,
  at: number,
  heading: Box | undefined,
  main: Box | undefined,
): OpenSection | undefined {
  const run = outline.runs[at] as Run;
  if (run.cues & ~Cue.question || (!heading && run.inside & Hint.link)) return undefined;
  const title = heading ?? run.box;
  if (title.from !== at || title.length > MAX_TITLE_LENGTH) return undefined;
  const hint = hintOfTitle(heading ? labelOf(outline, heading) : run.text);
  // Loose words may be one tab of several, which says nothing against what follows.
  if (!hint || (!heading && hint & KEPT_OUT)) return undefined;
  const next = closest(title, (box) => box.to > title.to && box.length > title.length + 40);
  // A title often shares a box with a summary or filters, and the posts follow that box.
  const posts = hint & HAS_POSTS ? closest(next, ({ cues }) => cues & POST) : undefined;
  const body = posts && !(main && contains(posts, main)) ? posts : next;
  if (hint === Hint.furniture && (body?.length ?? 0) > MAX_POLICY_LENGTH) return undefined;
  return body && { hint, level: heading ? Number(heading.tag[1]) : 7, to: body.to };
}

/** A review's or a question's own title may be a heading of any level, and ends no section. */
function isTitleOfPost(heading: Box): boolean {
  const post = closest(heading, ({ length }) => length > heading.length + 20);
  return ((post?.cues ?? 0) & (POST | Cue.rating)) !== 0;
}

/** Sections are known by their titles and by their boxes' names. */
export function sectionsOf(outline: Outline, main: Box | undefined): Sections {
  const { boxes, runs } = outline;
  const inherited = new Uint32Array(boxes.length);
  for (const box of boxes) {
    // What wraps the whole product, such as `<body class="menu-open">`, is no section.
    const isWrapper = box.tag === "body" || box.tag === "html" || (main && contains(box, main));
    const own = isWrapper || box.length === 0 ? 0 : (box.hints & SECTION_HINTS) | hintOfTab(box);
    let outer = box.parent ? (inherited[box.parent.index] as number) : 0;
    // The product's own text may stand in a drawer or under a bar of tabs.
    if (own & (Hint.description | Hint.specs) && /product|about/i.test(box.className))
      outer &= ~Hint.furniture;
    inherited[box.index] = own | outer;
  }

  const sections = new Uint32Array(runs.length);
  let open: OpenSection[] = [];
  runs.forEach((run, at) => {
    const heading =
      run.inside & Hint.heading ? closest(run.box, (box) => box.hints & Hint.heading) : undefined;
    const opened = heading === main && main ? undefined : sectionAt(outline, at, heading, main);
    const closes = heading?.from === at && (opened || heading === main || !isTitleOfPost(heading));
    const level = closes ? Number(heading.tag[1]) : (opened?.level ?? 8);
    if (open.some((section) => section.to <= at || section.level >= level)) {
      open = open.filter((section) => section.to > at && section.level < level);
    }
    // Where a page's titles are not headings, a carousel's section would swallow the reviews.
    if (opened?.hint === Hint.review && !/^\d/.test(run.text))
      open = open.filter(({ hint }) => hint !== Hint.otherProducts);
    if (opened) open.push(opened);
    let hints = inherited[run.box.index] as number;
    // A box that is named a description is no part of the policy whose title precedes it.
    const overruled = hints & Hint.description ? Hint.furniture : 0;
    for (const { hint } of open) hints |= hint & ~overruled;
    sections[at] = hints;
  });
  return sections;
}
