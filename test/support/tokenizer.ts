import { readFileSync } from "node:fs";
import { Tokenizer } from "../../extension/text/tokenizer.ts";

export const tokenizer = new Tokenizer(readFileSync("public/model/vocabulary.txt", "utf8"));

export const piecesOf = (text) => tokenizer.words(text).flatMap((word) => word.pieces);
