import { render } from "preact";
import { tell } from "../../protocol.ts";
import { followPage } from "./follow-page.ts";
import { Panel } from "./panel.tsx";

function reportHeight(): void {
  tell("resize", Math.ceil(document.body.getBoundingClientRect().height));
}

await followPage((page) => {
  if (page?.theme) {
    const { background, fontFamily, isDark } = page.theme;
    document.body.style.setProperty("--paper", background);
    // The shop's web fonts do not reach into the frame.
    document.body.style.fontFamily = `${fontFamily}, system-ui, sans-serif`;
    document.body.style.colorScheme = isDark ? "dark" : "light";
  }
  render(<Panel page={page} mayCollapse />, document.body);
});

// A frame that is out of sight gets no resize observations, so changes of content count too.
new MutationObserver(reportHeight).observe(document.body, { childList: true, subtree: true });
new ResizeObserver(reportHeight).observe(document.body);
reportHeight();
