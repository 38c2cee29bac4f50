import "fake-indexeddb/auto";
import { beforeEach, expect, test, vi } from "vitest";
import { MAX_CACHED_SENTENCES, readCache, writeCache } from "../storage/candidate-cache.ts";
import { generateInEngine } from "./engine-host.ts";
import { suggestForPage } from "./suggest-for-page.ts";

vi.mock("webextension-polyfill", () => ({
  default: {
    runtime: { getManifest: () => ({ version: "1" }) },
    storage: { local: { get: async () => ({}) } },
  },
}));
vi.mock("../engine/packaged-model.ts", () => ({
  openPackagedModel: async () => ({ version: "a" }),
}));
vi.mock("./engine-host.ts", () => ({ generateInEngine: vi.fn() }));

const candidate = { question: "Does it leak?", stance: null, confidence: 0.5 };
const open = (text, { isPrivate = false, signal = new AbortController().signal } = {}) =>
  suggestForPage([{ kind: "review", text }], { isPrivate, signal });

beforeEach(() => {
  globalThis.indexedDB = new IDBFactory();
  generateInEngine.mockReset().mockImplementation(async ({ texts }) => ({
    backend: "wasm",
    candidates: texts.map(() => candidate),
  }));
});

test("only sentences not seen before go to the engine", async () => {
  await open("The lid leaks.");
  const { suggestions } = await open("The lid leaks. The spout drips.");
  expect(generateInEngine.mock.lastCall[0].texts).toEqual(["The spout drips."]);
  expect(suggestions[0].evidence).toHaveLength(2);
});

test("a private window creates no database", async () => {
  expect((await open("The lid leaks.", { isPrivate: true })).suggestions).toHaveLength(1);
  expect(await indexedDB.databases()).toEqual([]);
});

test("a cache that cannot be opened costs no questions", async () => {
  vi.spyOn(console, "warn").mockImplementation(() => {});
  indexedDB.open = () => {
    throw new Error("The disk is full.");
  };
  expect((await open("The lid leaks.")).suggestions).toHaveLength(1);
});

test("a cancelled search asks the engine for nothing", async () => {
  await expect(open("The lid leaks.", { signal: AbortSignal.abort() })).rejects.toThrow("abort");
  expect(generateInEngine).not.toHaveBeenCalled();
});

test("a full cache forgets its oldest entry", async () => {
  const save = (texts, time) => {
    vi.spyOn(Date, "now").mockReturnValueOnce(time);
    return writeCache(
      "a",
      texts.map((text) => ({ text, candidate, backend: "wasm" })),
    );
  };
  await save(["oldest"], 1);
  await save(
    Array.from({ length: MAX_CACHED_SENTENCES }, (_, index) => `${index}`),
    2,
  );
  expect(await readCache("a", ["oldest", "0"])).toMatchObject([{ text: "0" }]);
});
