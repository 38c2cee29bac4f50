import { z } from "zod";
import { messageOf } from "../extension/reply.ts";

/** Runs `read`, and says where the fault lies if it fails. */
export function naming<T>(place: string, read: () => T): T {
  try {
    return read();
  } catch (cause) {
    const reason = cause instanceof z.ZodError ? z.prettifyError(cause) : messageOf(cause);
    throw new Error(`${place}: ${reason}`, { cause });
  }
}
