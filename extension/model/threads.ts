/** Half the cores, from two to four: WASM threads spin while they wait, so more would crowd a page. */
export function threadsFor(cores: number): number {
  return Math.min(cores, 4, Math.max(2, Math.ceil(cores / 2)));
}
