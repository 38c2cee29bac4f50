import "fake-indexeddb/auto";
import { openDB } from "idb";
import { expect, test } from "vitest";
import { sourceFromText } from "../faq/source.ts";
import { writeBackup } from "./faq-backup.ts";
import { saveSources } from "./faq-import.ts";
import { readBackup } from "./faq-restore.ts";
import { listFaqs, readFaq } from "./faq-store.ts";

const source = (name) => sourceFromText(name, "", "It is loud.");

test("an import that meets a newer release's product changes nothing", async () => {
  await saveSources([source("kettle")]);
  const database = await openDB("faqs");
  const newer = { version: 2, value: "a later shape" };
  await database.put("faq", newer, "mug");

  await expect(saveSources([source("jug"), source("mug")])).rejects.toThrow("newer release");
  expect(await readFaq("jug")).toBeUndefined();
  expect(await database.get("faq", "mug")).toEqual(newer);
});

test("a backup gives the products it can, and names what is wrong with it", async () => {
  await saveSources([source("kettle")]);
  const text = await (await writeBackup((await listFaqs()).faqs)).text();
  const read = (content) => readBackup(new Blob([content]));
  expect(await read(text.replace('"products":[', '$&{"faq":1},'))).toMatchObject({
    projects: [{ faq: { id: "kettle" }, material: { reviews: [{ text: "It is loud." }] } }],
    skipped: 1,
  });
  expect(await read(text.replace('"It is loud."', "null"))).toMatchObject({ withoutReviews: 1 });
  await expect(read(text.slice(0, 90))).rejects.toThrow("cut short");
  await expect(read(text.replace('"version":1', '"version":2'))).rejects.toThrow("newer release");
});
