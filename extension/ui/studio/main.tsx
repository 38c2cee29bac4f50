import { render } from "preact";
import { causeOf } from "./cause.ts";
import { importPage } from "./import-page.ts";
import { followAddress, library, showImported } from "./session.ts";
import { Studio } from "./studio.tsx";

addEventListener("hashchange", followAddress);
addEventListener("beforeunload", (event) => {
  if (!library.isSaved) event.preventDefault();
});
// A frozen tab hears nothing from the others.
document.addEventListener("resume", () => void library.reload());

await library.reload();
followAddress();

const tab = new URLSearchParams(location.search).get("tab");
render(<Studio isReadingPage={tab !== null} />, document.body);

if (tab !== null) {
  // By the time of a reload, the tab may show another product.
  history.replaceState(null, "", location.pathname);
  const pageFault = await importPage(Number(tab))
    .then(showImported)
    .then(() => undefined, causeOf);
  render(<Studio isReadingPage={false} pageFault={pageFault} />, document.body);
}
