import type { Faq } from "../faq/faq.ts";
import { BACKUP_FORMAT, FORMAT_VERSION } from "./faq-format.ts";
import { listFaqs, listReplaced, readProject } from "./faq-store.ts";

async function unreadableRecords(): Promise<unknown[]> {
  return [...(await listFaqs()).unreadable, ...(await listReplaced())];
}

/**
 * Every product with its reviews and evidence, one a line.
 * @param faqs as the seller sees them, so that a backup rescues edits when storage is failing
 */
export async function writeBackup(faqs: readonly Faq[]): Promise<Blob> {
  const products: Blob[] = [];
  for (const faq of faqs) {
    const project = await readProject(faq.id).catch(() => undefined);
    const comma = products.length > 0 ? "," : "";
    products.push(new Blob([`${comma}\n`, JSON.stringify({ ...project, faq })]));
  }
  const unreadable = JSON.stringify(await unreadableRecords().catch(() => []));
  const opening = `{"format":"${BACKUP_FORMAT}","version":${FORMAT_VERSION},"products":[`;
  return new Blob([opening, ...products, `\n],"unreadable":${unreadable}}\n`], {
    type: "application/json",
  });
}
