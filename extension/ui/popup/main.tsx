import { render } from "preact";
import { followPage } from "../panel/follow-page.ts";
import { Panel } from "../panel/panel.tsx";
import { Controls } from "./controls.tsx";

await followPage((page) =>
  render(
    <>
      <Panel page={page} />
      <Controls page={page} />
    </>,
    document.body,
  ),
);
