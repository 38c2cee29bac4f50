/** A result or an error, in a form that survives being sent as JSON. */
export type Reply<Value> = { value: Value } | { error: string };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export async function toReply<Value>(work: () => Promise<Value>): Promise<Reply<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

export function fromReply<Value>(reply: Reply<Value>): Value {
  if ("error" in reply) throw new Error(reply.error);
  return reply.value;
}
