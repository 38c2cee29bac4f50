import type { Faq } from "../../faq/faq.ts";
import { writeBackup } from "../../storage/faq-backup.ts";

const KEEP_URL_MS = 60_000;
const MAX_NAME_LENGTH = 60;

export function download(name: string, extension: string, content: Blob): void {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
  const link = document.createElement("a");
  link.download = `${words.join("-").slice(0, MAX_NAME_LENGTH)}.${extension}`;
  link.href = URL.createObjectURL(content);
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export async function downloadBackup(faqs: readonly Faq[]): Promise<void> {
  const day = new Date().toISOString().slice(0, 10);
  download(`good-question-backup-${day}`, "json", await writeBackup(faqs));
}
