import { BertNormalizer, WordPiece } from "@huggingface/tokenizers";

/** A word or a punctuation mark, as written, with its WordPiece ids. */
export interface Word {
  text: string;
  start: number;
  pieces: number[];
}

const CONTINUATION = "##";
const WORD = /[\p{L}\p{N}\p{M}\p{Cf}]+|\S/gu;
const MAX_REMEMBERED_WORDS = 50_000;

/**
 * BERT's uncased WordPiece, the vocabulary of all-MiniLM-L6-v2. It works word by word because the
 * library gives no offsets, and a copied word needs its original spelling.
 */
export class Tokenizer {
  readonly unknown: number;
  readonly start: number;
  readonly end: number;
  readonly #pieces: string[];
  readonly #model: WordPiece;
  readonly #normalizer = new BertNormalizer({
    type: "BertNormalizer",
    clean_text: true,
    handle_chinese_chars: true,
    strip_accents: true,
    lowercase: true,
  });
  readonly #remembered = new Map<string, number[]>();

  /** @param vocabulary one piece a line, in id order */
  constructor(vocabulary: string) {
    this.#pieces = vocabulary.trimEnd().split("\n");
    this.#model = new WordPiece({
      type: "WordPiece",
      vocab: Object.fromEntries(this.#pieces.map((piece, id) => [piece, id])),
      unk_token: "[UNK]",
      continuing_subword_prefix: CONTINUATION,
      max_input_chars_per_word: 100,
    });
    this.unknown = this.#pieces.indexOf("[UNK]");
    this.start = this.#pieces.indexOf("[CLS]");
    this.end = this.#pieces.indexOf("[SEP]");
  }

  get size(): number {
    return this.#pieces.length;
  }

  /** The leading words of `text` that fit in `maxPieces`. The rest is never read. */
  words(text: string, maxPieces: number = Number.POSITIVE_INFINITY): Word[] {
    const words: Word[] = [];
    let room = maxPieces;
    for (const match of text.matchAll(WORD)) {
      const pieces = this.#split(match[0]);
      room -= pieces.length;
      if (room < 0) break;
      if (pieces.length > 0) words.push({ text: match[0], start: match.index, pieces });
    }
    return words;
  }

  /** Joins pieces into lower-case words. */
  join(pieces: readonly number[]): Omit<Word, "start">[] {
    const words: Omit<Word, "start">[] = [];
    for (const id of pieces) {
      const piece = this.#pieces[id] ?? "";
      const text = piece.replace(CONTINUATION, "");
      const last = words.at(-1);
      if (last && text !== piece) {
        last.text += text;
        last.pieces.push(id);
      } else {
        words.push({ text, pieces: [id] });
      }
    }
    return words;
  }

  #split(word: string): number[] {
    let pieces = this.#remembered.get(word);
    if (!pieces) {
      const plain = word.normalize("NFKC").replace(/[‘’]/, "'").replace(/[“”]/, '"');
      const parts = this.#normalizer.normalize(plain).split(" ").filter(Boolean);
      pieces = this.#model
        .encode(parts)
        .map((piece) => this.#model.tokens_to_ids.get(piece) ?? this.unknown);
      if (this.#remembered.size >= MAX_REMEMBERED_WORDS) this.#remembered.clear();
      this.#remembered.set(word, pieces);
    }
    return pieces;
  }
}
