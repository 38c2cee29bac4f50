import { breaksLine, isElement, isSealed, isText } from "./element-text.ts";
import { HINT_OF_TAG, Hint, hintsOf } from "./hints.ts";
import { MAX_NODES, MAX_OUTLINE_LENGTH, MAX_PASSAGE_LENGTH } from "./limits.ts";

/** An element. Its descendants are `boxes[index + 1 .. end)` and its text is `runs[from .. to)`. */
export interface Box {
  element: Element;
  tag: string;
  className: string;
  parent: Box | undefined;
  index: number;
  end: number;
  from: number;
  to: number;
  /** The number of characters in its runs. */
  length: number;
  hasOwnText: boolean;
  /** Whether it has an attribute that may say something, such as `aria-label` or `style`. */
  isLabelled: boolean;
  hints: number;
  /** The `Cue`s in it and in its descendants. */
  cues: number;
}

/** Text that no tag interrupts. */
export interface Run {
  text: string;
  /** What parts it from the run before. */
  gap: "" | " " | "\n";
  box: Box;
  /** The tags' hints, of its box and all that enclose it. */
  inside: number;
  /** The `Cue`s in its words. None, for prose. */
  cues: number;
}

type Root = Document | ShadowRoot;

/** A page in reading order, open shadow roots included. Readers share it in place of the DOM. */
export interface Outline {
  boxes: Box[];
  runs: Run[];
  /** The document and its shadow roots. */
  roots: Root[];
}

const NAMING = new Set(["id", "itemprop", "data-testid", "data-test", "data-hook"]);
const LABELLING = new Set(
  "itemprop itemscope aria-label aria-labelledby title alt data-rating data-score style src".split(
    " ",
  ),
);
const NOT_BLANK = /\S/;
const ODD_SPACE = /[^\S ]| {2}/;

const MIN_MENU_LINKS = 40;

/** A shop's menu can be a third of its page. An unclosed one holds the product too. */
function isSiteMenu(nav: Element): boolean {
  return nav.querySelectorAll("a").length >= MIN_MENU_LINKS && !nav.querySelector("h1");
}

interface Level {
  box: Box | undefined;
  inside: number;
  lengthBefore: number;
  next: Node | null;
  /** A shadow host's own children, which follow those of its root. */
  afterwards: Node | null;
}

class Outliner implements Outline {
  readonly boxes: Box[] = [];
  readonly runs: Run[] = [];
  readonly roots: Root[] = [];
  readonly #knownHints = new Map<string, number>();
  #length = 0;
  #gap: Run["gap"] = "";
  /** The run that further text would continue. Frameworks split one phrase over many nodes. */
  #openRun: Run | undefined;

  constructor(document: Document) {
    const next = this.#enterRoot(document);
    const levels: Level[] = [
      { box: undefined, inside: 0, lengthBefore: 0, next, afterwards: null },
    ];
    let visits = 0;
    for (let level = levels.at(-1); level; level = levels.at(-1)) {
      const node = level.next;
      if (node && visits++ < MAX_NODES && this.#length < MAX_OUTLINE_LENGTH) {
        level.next = node.nextSibling;
        if (isElement(node)) levels.push(this.#open(node, level));
        else if (isText(node)) this.#addText(node.data, level);
      } else if (level.afterwards) {
        [level.next, level.afterwards] = [level.afterwards, null];
      } else {
        this.#close(level);
        levels.pop();
      }
    }
  }

  #enterRoot(root: Root): Node | null {
    this.roots.push(root);
    // linkedom gives a doctype no next sibling.
    return root.firstChild?.nodeType === root.DOCUMENT_TYPE_NODE
      ? root.firstElementChild
      : root.firstChild;
  }

  #hintsOf(names: string | null): number {
    if (!names) return 0;
    let hints = this.#knownHints.get(names);
    if (hints === undefined) {
      hints = hintsOf(names);
      this.#knownHints.set(names, hints);
    }
    return hints;
  }

  #open(element: Element, outer: Level): Level {
    const tag = element.localName;
    const tagHint = HINT_OF_TAG.get(tag) ?? 0;
    let className = "";
    // A custom element is named as a class is.
    let hints = tag.includes("-") ? this.#hintsOf(tag) : tagHint;
    let isLabelled = false;
    let mayBeEditable = false;
    // One call for the names is far cheaper than asking for each attribute in turn.
    for (const name of element.getAttributeNames()) {
      if (name === "class") {
        className = element.getAttribute(name) ?? "";
        hints |= this.#hintsOf(className);
        continue;
      }
      if (NAMING.has(name)) hints |= this.#hintsOf(element.getAttribute(name));
      if (name === "datetime") hints |= Hint.date;
      isLabelled ||= LABELLING.has(name);
      mayBeEditable ||= name === "contenteditable";
    }
    const box: Box = {
      element,
      tag,
      className,
      parent: outer.box,
      index: this.boxes.length,
      end: 0,
      from: this.runs.length,
      to: 0,
      length: 0,
      hasOwnText: false,
      isLabelled,
      hints,
      cues: 0,
    };
    this.boxes.push(box);
    this.#passTag(tag);

    const inside = outer.inside | tagHint;
    const level: Level = { box, inside, lengthBefore: this.#length, next: null, afterwards: null };
    if (isSealed(element, tag, mayBeEditable)) return level;
    if (tag === "nav" && !(outer.inside & Hint.furniture) && isSiteMenu(element)) return level;
    const shadow = element.shadowRoot;
    level.next = shadow ? this.#enterRoot(shadow) : element.firstChild;
    if (shadow) level.afterwards = element.firstChild;
    return level;
  }

  #close({ box, lengthBefore }: Level): void {
    if (!box) return;
    box.end = this.boxes.length;
    box.to = this.runs.length;
    box.length = this.#length - lengthBefore;
    this.#passTag(box.tag);
  }

  #passTag(tag: string): void {
    this.#openRun = undefined;
    if (breaksLine(tag)) this.#gap = "\n";
  }

  #addText(data: string, { box, inside }: Level): void {
    if (!box || !data) return;
    if (!NOT_BLANK.test(data)) {
      this.#gap ||= " ";
      return;
    }
    const trimmed = data.trim().slice(0, MAX_PASSAGE_LENGTH);
    const text = ODD_SPACE.test(trimmed) ? trimmed.replace(/\s+/g, " ") : trimmed;
    const gap = this.#gap || (data[0] === text[0] ? "" : " ");
    if (this.#openRun) {
      this.#openRun.text += gap + text;
    } else {
      this.#openRun = { text, gap, box, inside, cues: 0 };
      this.runs.push(this.#openRun);
    }
    box.hasOwnText = true;
    this.#length += text.length;
    this.#gap = data.at(-1) === text.at(-1) ? "" : " ";
  }
}

export function outlineOf(document: Document): Outline {
  const { boxes, runs, roots } = new Outliner(document);
  return { boxes, runs, roots };
}
