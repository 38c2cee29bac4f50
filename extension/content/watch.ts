const MIN_PAUSE_MS = 500;
/** However fast a page changes, `onChange` gets at most this share of the main thread. */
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
    pause = Math.max(MIN_PAUSE_MS, (performance.now() - began) / TIME_SHARE);
  }
  look();
}
