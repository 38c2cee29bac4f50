import * as z from "zod/mini";
import type { Draft } from "../model/model.ts";
import { STANCES } from "../model/stance.ts";
import type { Suggestion } from "../suggest/suggestion.ts";
import { RecentStore } from "./recent-store.ts";
import { passageFields } from "./remembered-reviews.ts";

const backend = z.enum(["webgpu", "wasm"]);

const draft: z.ZodMiniType<Draft> = z.object({
  worth: z.number(),
  question: z.nullable(z.string()),
  confidence: z.number(),
  vector: z.nullable(z.instanceof(Int8Array)),
});

const suggestion: z.ZodMiniType<Suggestion> = z.object({
  question: z.string(),
  evidence: z.array(
    z.object({
      ...passageFields,
      start: z.int(),
      end: z.int(),
      passage: z.int(),
      stance: z.nullable(z.enum(STANCES)),
      confidence: z.number(),
    }),
  ),
});

/** Stands in place of a shop for the sentences of sellers' own products. */
export const STUDIO_CACHE = "studio";

/** By shop, release and sentence. One cache for all shops would let one time what another showed. */
export const sentenceCache = new RecentStore("sentences", 20_000, draft);

/** By shop, release and a digest of the passages, so that a page seen before needs no engine. */
export const resultCache = new RecentStore(
  "results",
  300,
  z.object({
    suggestions: z.array(suggestion),
    backend: z.optional(backend),
    englishShare: z.number(),
  }),
);
