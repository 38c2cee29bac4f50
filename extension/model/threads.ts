/** Half the cores, at most four: WASM threads spin while they wait, and lose on a busy machine. */
export function threadsFor(cores: number): number {
  return Math.min(4, Math.ceil(cores / 2));
}
