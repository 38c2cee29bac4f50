import * as z from "zod/mini";
import type { Faq, Project } from "../faq/faq.ts";
import { withBackup } from "../faq/reimport.ts";
import { decodeText } from "../text/decode.ts";
import { BACKUP_FORMAT, FORMAT_VERSION, NewerFormat, readPart } from "./faq-format.ts";
import { updateProjects } from "./faq-store.ts";

/** A backup holds evidence as well as reviews. This is near the longest string a browser makes. */
export const MAX_BACKUP_MEGABYTES = 500;
const END_BYTES = 200;

const backup = z.object({
  format: z.literal(BACKUP_FORMAT),
  version: z.int(),
  products: z.array(z.unknown()),
});
const parts = z.object({ faq: z.unknown(), material: z.unknown(), findings: z.unknown() });

export interface Backup {
  projects: Project[];
  /** How many of its products are damaged. */
  skipped: number;
  /** How many have their questions, but damaged reviews. */
  withoutReviews: number;
}

export async function isBackup(file: Blob): Promise<boolean> {
  // An editor may have reordered its keys, or saved it as UTF-16.
  const ends = await new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]).text();
  return ends.replaceAll("\0", "").includes(`"${BACKUP_FORMAT}"`);
}

function parse(text: string): z.infer<typeof backup> {
  try {
    return backup.parse(JSON.parse(text));
  } catch (cause) {
    throw new Error("it is a backup, but damaged or cut short", { cause });
  }
}

export async function readBackup(file: Blob): Promise<Backup> {
  if (file.size > MAX_BACKUP_MEGABYTES * 1e6) {
    throw new Error(`it is over ${MAX_BACKUP_MEGABYTES} MB`);
  }
  const { version, products } = parse(decodeText(new Uint8Array(await file.arrayBuffer())));
  if (version > FORMAT_VERSION) throw new NewerFormat();
  const projects = products.flatMap((product): Project[] => {
    const found = parts.safeParse(product).data;
    const faq: Faq | undefined = readPart("faq", { version, value: found?.faq });
    const material = readPart("material", { version, value: found?.material });
    const findings = readPart("findings", { version, value: found?.findings }) ?? [];
    return faq ? [{ faq, material: material ?? { reviews: [], listing: "" }, findings }] : [];
  });
  if (projects.length === 0) throw new Error("it is a backup with no product that can be read");
  const withoutReviews = projects.filter(
    ({ faq, material }) => material.reviews.length < faq.reviewCount,
  ).length;
  return { projects, skipped: products.length - projects.length, withoutReviews };
}

/** Returns the ids of the restored products. */
export async function restoreBackup({ projects }: Backup): Promise<string[]> {
  const byId = new Map(projects.map((project) => [project.faq.id, project]));
  const revision = crypto.randomUUID();
  await updateProjects(byId, (held, project) => withBackup(held, project, revision));
  return [...byId.keys()];
}
