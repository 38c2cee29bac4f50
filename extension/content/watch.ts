const MIN_PAUSE_MS = 500;
const MAX_PAUSE_MS = 5000;
/** The share of the main thread that `onChange` may have on a page that never rests. */
const TIME_SHARE = 0.01;

/** Calls `onChange` now, and soon after the page changes while it is being looked at. */
export function watchPage(onChange: () => void): void {
  let pause = MIN_PAUSE_MS;
  const observer = new MutationObserver(() => {
    observer.disconnect();
    // Animation frames wait while the tab is hidden.
    setTimeout(() => requestAnimationFrame(() => setTimeout(look)), pause);
  });

  function look(): void {
    observer.observe(document, { childList: true, characterData: true, subtree: true });
    const began = performance.now();
    onChange();
    const earned = (performance.now() - began) / TIME_SHARE;
    pause = Math.min(MAX_PAUSE_MS, Math.max(MIN_PAUSE_MS, earned));
  }
  look();
}
