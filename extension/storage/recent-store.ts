import { type IDBPDatabase, openDB } from "idb";
import type { ZodMiniType } from "zod/mini";

const STORE_NAMES = ["sentences", "results", "reviews"] as const;
type StoreName = (typeof STORE_NAMES)[number];

export const KEPT_FOR_MS = 30 * 24 * 3600 * 1000;
/** An open request waits for ever behind a blocked one, and says nothing. */
const OPENING_LIMIT_MS = 1500;

interface Entry {
  savedAt: number;
  value: unknown;
}

/** All that browsing leaves behind. Sellers' FAQs are in a database of their own. */
async function withDatabase<T>(use: (database: IDBPDatabase) => Promise<T>): Promise<T> {
  const opening = openDB("cache", 2, {
    upgrade(database): void {
      for (const name of Array.from(database.objectStoreNames)) database.deleteObjectStore(name);
      for (const name of STORE_NAMES) {
        database.createObjectStore(name).createIndex("savedAt", "savedAt");
      }
    },
  });
  const late = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error("The browser's storage is busy.")), OPENING_LIMIT_MS);
  });
  try {
    return await use(await Promise.race([opening, late]));
  } finally {
    opening.then((database) => database.close(), console.warn);
  }
}

/** An array sorts after every string. */
const beginningWith = (prefix: string[]): IDBKeyRange => IDBKeyRange.bound(prefix, [...prefix, []]);

/** Deletes all that was saved up to `time`. */
export function forgetUpTo(time: number): Promise<void> {
  return withDatabase(async (database) => {
    for (const name of STORE_NAMES) {
      const { store, done } = database.transaction(name, "readwrite");
      const keys = await store.index("savedAt").getAllKeys(IDBKeyRange.upperBound(time));
      await Promise.all([...keys.map((key) => store.delete(key)), done]);
    }
  });
}

/**
 * Values that are worth keeping but can be done without: at most `limit`, each for 30 days.
 * Storage that is full, blocked or damaged reads as empty, and is never an error.
 */
export class RecentStore<Value> {
  readonly #name: StoreName;
  readonly #limit: number;
  readonly #schema: ZodMiniType<Value>;

  constructor(name: StoreName, limit: number, schema: ZodMiniType<Value>) {
    this.#name = name;
    this.#limit = limit;
    this.#schema = schema;
  }

  async read(keys: readonly string[][]): Promise<(Value | undefined)[]> {
    const entries: (Entry | undefined)[] | undefined = await withDatabase((database) => {
      const { store } = database.transaction(this.#name);
      return Promise.all(keys.map((key) => store.get(key)));
    }).catch(withoutStorage);
    return keys.map((_, at) => this.#valueOf(entries?.[at]));
  }

  /** Every value whose key begins with `prefix`, the latest first. */
  async readAll(prefix: string[]): Promise<Value[]> {
    const entries: Entry[] | undefined = await withDatabase((database) =>
      database.getAll(this.#name, beginningWith(prefix)),
    ).catch(withoutStorage);
    return (entries ?? [])
      .filter((entry) => this.#valueOf(entry) !== undefined)
      .sort((a, b) => b.savedAt - a.savedAt)
      .map(({ value }) => value as Value);
  }

  /** Adds values, and forgets the oldest ones past the limit. */
  async write(entries: readonly [key: string[], value: Value][]): Promise<void> {
    await withDatabase(async (database) => {
      const { store, done } = database.transaction(this.#name, "readwrite");
      const savedAt = Date.now();
      const evict = async (): Promise<void> => {
        const excess = (await store.count()) - this.#limit;
        const oldest = excess > 0 ? await store.index("savedAt").getAllKeys(null, excess) : [];
        await Promise.all(oldest.map((key) => store.delete(key)));
      };
      const writes = entries.map(([key, value]) => store.put({ savedAt, value }, key));
      await Promise.all([...writes, evict(), done]);
    }).catch(withoutStorage);
  }

  async forget(prefix: string[]): Promise<void> {
    await withDatabase((database) => database.delete(this.#name, beginningWith(prefix))).catch(
      withoutStorage,
    );
  }

  #valueOf(entry: Entry | undefined): Value | undefined {
    const isRecent = entry && entry.savedAt > Date.now() - KEPT_FOR_MS;
    return isRecent ? this.#schema.safeParse(entry.value).data : undefined;
  }
}

function withoutStorage(error: unknown): undefined {
  console.warn("Good Question goes on without its storage.", error);
}
