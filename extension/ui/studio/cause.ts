import { messageOf } from "../../reply.ts";

/** An error as a clause that can follow a colon. */
export function causeOf(error: unknown): string {
  const name = error instanceof Error ? error.name : "";
  if (name === "QuotaExceededError") return "the disk or the browser's storage is full";
  return messageOf(error).replace(/\.$/, "") || name;
}
