import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Candidate } from "../model/generator.ts";
import type { Backend } from "../model/model-files.ts";

export interface Cached {
  text: string;
  candidate: Candidate;
  backend: Backend;
}

interface Schema extends DBSchema {
  candidates: {
    key: [version: string, text: string];
    value: Cached & { version: string; savedAt: number };
    indexes: { savedAt: number };
  };
}

export const MAX_CACHED_SENTENCES = 20_000;

/** A database of its own, so that nothing done to the cache can touch a user's work. */
async function withDatabase<T>(use: (database: IDBPDatabase<Schema>) => Promise<T>): Promise<T> {
  const database = await openDB<Schema>("cache", 1, {
    upgrade(created): void {
      const store = created.createObjectStore("candidates", { keyPath: ["version", "text"] });
      store.createIndex("savedAt", "savedAt");
    },
  });
  try {
    return await use(database);
  } finally {
    database.close();
  }
}

/** The entries that exist for `texts`. */
export function readCache(version: string, texts: readonly string[]): Promise<Cached[]> {
  return withDatabase(async (database) => {
    const { store } = database.transaction("candidates");
    const entries = await Promise.all(texts.map((text) => store.get([version, text])));
    return entries.filter((entry) => entry !== undefined);
  });
}

/** Adds entries, and forgets the oldest ones past the limit. */
export function writeCache(version: string, entries: readonly Cached[]): Promise<void> {
  return withDatabase(async (database) => {
    const { store, done } = database.transaction("candidates", "readwrite");
    const savedAt = Date.now();
    async function evict(): Promise<void> {
      const excess = (await store.count()) - MAX_CACHED_SENTENCES;
      const oldest = excess > 0 ? await store.index("savedAt").getAllKeys(null, excess) : [];
      await Promise.all(oldest.map((key) => store.delete(key)));
    }
    const writes = entries.map((entry) => store.put({ ...entry, version, savedAt }));
    await Promise.all([...writes, evict(), done]);
  });
}
