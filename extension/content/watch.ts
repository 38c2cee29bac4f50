const MIN_PAUSE_MS = 400;
const MAX_PAUSE_MS = 5000;
/** The share of the main thread that `look` may have on a page that never rests. */
const TIME_SHARE = 0.01;

/**
 * Calls `look` now, and soon after the page changes while it is being looked at.
 * @param look returns the shadow roots to watch as well
 */
export function watchPage(look: () => Iterable<ShadowRoot>, signal: AbortSignal): void {
  let pause = MIN_PAUSE_MS;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const observer = new MutationObserver(() => lookSoon(pause));

  function lookSoon(delay: number): void {
    observer.disconnect();
    clearTimeout(timer);
    // Animation frames wait while the tab is hidden.
    timer = setTimeout(() => requestAnimationFrame(() => setTimeout(lookNow)), delay);
  }

  function lookNow(): void {
    if (signal.aborted) return;
    const began = performance.now();
    for (const root of [document, ...look()]) {
      observer.observe(root, { childList: true, characterData: true, subtree: true });
    }
    const earned = (performance.now() - began) / TIME_SHARE;
    pause = Math.min(MAX_PAUSE_MS, Math.max(MIN_PAUSE_MS, earned));
  }

  // What the user does is followed promptly, however busy the page is.
  const promptly = (): void => lookSoon(MIN_PAUSE_MS);
  addEventListener("click", promptly, { signal, capture: true });
  globalThis.navigation?.addEventListener("currententrychange", promptly, { signal });
  signal.addEventListener("abort", () => observer.disconnect());
  lookNow();
}
