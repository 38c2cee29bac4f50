import { type IDBPDatabase, type IDBPTransaction, openDB } from "idb";
import type { Faq, Findings, Project } from "../faq/faq.ts";
import { isNewer, NewerFormat, type PartName, readPart, stamp } from "./faq-format.ts";

/** One store for each part, by product id, so that a keystroke does not rewrite the reviews. */
const PARTS: PartName[] = ["faq", "material", "findings"];
/** Damaged FAQs that an import has replaced. They still go into backups. */
const REPLACED = "replaced";

type Writing = IDBPTransaction<unknown, string[], "readwrite">;

let opened: Promise<IDBPDatabase> | undefined;

function database(): Promise<IDBPDatabase> {
  const forget = (): void => {
    opened?.then(
      (open) => open.close(),
      () => undefined,
    );
    opened = undefined;
  };
  opened ??= openDB("faqs", 1, {
    upgrade(created): void {
      for (const name of PARTS) created.createObjectStore(name);
      created.createObjectStore(REPLACED, { autoIncrement: true });
    },
    blocking: forget,
    terminated: forget,
  }).catch((error) => {
    forget();
    throw error;
  });
  return opened;
}

/** All of `work` is saved or none, and no other tab writes meanwhile. */
async function writing<Result>(work: (transaction: Writing) => Promise<Result>): Promise<Result> {
  const transaction = (await database()).transaction([...PARTS, REPLACED], "readwrite");
  const working = work(transaction).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [worked, saved] = await Promise.allSettled([working, transaction.done]);
  if (worked.status === "rejected") throw transaction.error ?? worked.reason;
  if (saved.status === "rejected") throw saved.reason;
  return worked.value;
}

/** The stored FAQ. One that cannot be read is moved out of harm's way. */
async function takeFaq(transaction: Writing, id: string): Promise<Faq | undefined> {
  const stored: unknown = await transaction.objectStore("faq").get(id);
  if (isNewer(stored)) throw new NewerFormat();
  const faq = readPart("faq", stored);
  if (stored !== undefined && !faq) await transaction.objectStore(REPLACED).add(stored);
  return faq;
}

function projectOf(faq: Faq, material: unknown, findings: unknown): Project {
  return {
    faq,
    material: readPart("material", material) ?? { reviews: [], listing: "" },
    findings: readPart("findings", findings) ?? [],
  };
}

export async function listFaqs(): Promise<{ faqs: Faq[]; unreadable: unknown[] }> {
  const stored: unknown[] = await (await database()).getAll("faq");
  const read = stored.map((value) => readPart("faq", value));
  return {
    faqs: read.filter((faq) => faq !== undefined),
    unreadable: stored.filter((_, at) => !read[at]),
  };
}

export async function listReplaced(): Promise<unknown[]> {
  return (await database()).getAll(REPLACED);
}

export async function readFaq(id: string): Promise<Faq | undefined> {
  return readPart("faq", await (await database()).get("faq", id));
}

export async function readFindings(id: string): Promise<Findings> {
  return readPart("findings", await (await database()).get("findings", id)) ?? [];
}

export async function readProject(id: string): Promise<Project | undefined> {
  const transaction = (await database()).transaction(PARTS);
  const [stored, material, findings] = await Promise.all(
    PARTS.map((name) => transaction.objectStore(name).get(id)),
  );
  const faq = readPart("faq", stored);
  return faq && projectOf(faq, material, findings);
}

/** Changes the latest FAQ, not this tab's copy. Saves nothing where `change` returns nothing. */
export function updateFaq(
  id: string,
  change: (stored: Faq | undefined) => { faq: Faq; findings?: Findings } | undefined,
): Promise<Faq | undefined> {
  return writing(async (transaction) => {
    const { faq, findings } = change(await takeFaq(transaction, id)) ?? {};
    if (faq) await transaction.objectStore("faq").put(stamp(faq), id);
    if (findings) await transaction.objectStore("findings").put(stamp(findings), id);
    return faq;
  });
}

/** Changes many products together, so that an import that fails leaves nothing half done. */
export function updateProjects<Item>(
  items: ReadonlyMap<string, Item>,
  change: (held: Project | undefined, item: Item) => Project | undefined,
): Promise<void> {
  return writing(async (transaction) => {
    const get = (name: PartName, id: string): Promise<unknown> =>
      transaction.objectStore(name).get(id);
    for (const [id, item] of items) {
      const faq = await takeFaq(transaction, id);
      const held = faq && projectOf(faq, await get("material", id), await get("findings", id));
      const next = change(held, item);
      if (!next) continue;
      for (const name of PARTS) await transaction.objectStore(name).put(stamp(next[name]), id);
    }
  });
}

export function deleteProject(id: string): Promise<void> {
  return writing(async (transaction) => {
    for (const name of PARTS) await transaction.objectStore(name).delete(id);
  });
}
