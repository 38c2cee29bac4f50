import "fake-indexeddb/auto";
import { openDB } from "idb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import * as z from "zod/mini";
import { forgetUpTo, KEPT_FOR_MS, RecentStore } from "./recent-store.ts";
import { MAX_RECALLED_REVIEWS, rememberReviews } from "./remembered-reviews.ts";

const store = new RecentStore("sentences", 2, z.number());
const review = (text) => ({ kind: "review", text });
const wait = (ms) => vi.setSystemTime(Date.now() + ms);

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["Date"] });
  vi.stubGlobal("indexedDB", new IDBFactory());
});
afterEach(() => vi.useRealTimers());

test("the oldest values go past the limit, and all go after 30 days", async () => {
  const keys = [["c"], ["a"], ["b"]];
  for (const [value, key] of keys.entries()) {
    await store.write([[key, value]]);
    wait(1000);
  }
  expect(await store.read(keys)).toEqual([undefined, 1, 2]);
  wait(KEPT_FOR_MS - 1500);
  expect(await store.read(keys)).toEqual([undefined, undefined, 2]);
  await forgetUpTo(Date.now() - KEPT_FOR_MS);
  expect(await (await openDB("cache")).getAllKeys("sentences")).toEqual([["b"]]);
});

test("the cache of release 0.1 is replaced", async () => {
  const old = await openDB("cache", 1, {
    upgrade: (created) => created.createObjectStore("candidates"),
  });
  old.close();
  await store.write([[["a"], 1]]);
  expect(await store.read([["a"]])).toEqual([1]);
  expect((await openDB("cache")).objectStoreNames).not.toContain("candidates");
});

test("reviews gather for one product of one shop, and each is forgotten 30 days after it was last seen", async () => {
  const remember = (shop, id, ...texts) => rememberReviews(shop, id, texts.map(review));
  await remember("shop", "kettle", "First", "Again");
  wait(KEPT_FOR_MS - 1000);
  expect(await remember("shop", "kettle", "Again", "Second")).toEqual([review("First")]);
  expect(await remember("shop", "socks")).toEqual([]);
  expect(await remember("rival", "kettle")).toEqual([]);
  wait(2000);
  expect(await remember("shop", "kettle")).toEqual(["Again", "Second"].map(review));
});

test("only so many reviews are recalled, the latest first", async () => {
  const many = Array.from({ length: MAX_RECALLED_REVIEWS }, (_, at) => review(`Review ${at}`));
  await rememberReviews("shop", "kettle", many);
  wait(1000);
  await rememberReviews("shop", "kettle", [review("Latest")]);
  const recalled = await rememberReviews("shop", "kettle", []);
  expect([recalled[0], recalled.length]).toEqual([review("Latest"), MAX_RECALLED_REVIEWS]);
});
