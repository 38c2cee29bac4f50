import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { basename, join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import {
  backgroundOf,
  GoodQuestionPanel,
  launchWithExtension,
  test,
} from "good-question/playwright";
import { visit } from "./pages.ts";

export async function withBrowser(options, use) {
  const context = await launchWithExtension({ headless: true, ...options });
  try {
    return await use(context);
  } finally {
    await context.close();
  }
}

export async function openShop(context, html, url?) {
  const page = await context.newPage();
  await visit(page, html, url);
  return { page, panel: new GoodQuestionPanel(page) };
}

export const extensionUrl = async (context, path) =>
  (await backgroundOf(context)).url().replace("background.js", path);

/** The popup as it is over `page`. Playwright cannot reach the real one, so this is in a tab behind. */
export async function openPopup(context, page) {
  const popup = await context.newPage();
  await page.bringToFront();
  await popup.goto(await extensionUrl(context, "extension/ui/popup/popup.html"));
  return popup;
}

/** A copy of the extension in which each fault's function runs first in the script that it is named after. */
export function extensionWith(faults = {}) {
  const folder = test.info().outputPath("extension");
  cpSync("dist/chrome", folder, { recursive: true });
  const files = readdirSync(folder, { recursive: true });
  for (const [script, fault] of Object.entries(faults)) {
    const path = join(
      folder,
      files.find((file) => basename(file).startsWith(script) && file.endsWith(".js")),
    );
    writeFileSync(path, `(${fault})();\n${readFileSync(path, "utf8")}`);
  }
  return folder;
}

/** For the worker: the model does not load until it is released, so that requests stay under way. */
export function heldModel() {
  const channel = new BroadcastChannel("model");
  const realFetch = fetch;
  let jobs = 0;
  addEventListener("message", ({ data }) => {
    if (data.path?.[0] === "suggest") jobs++;
  });
  const released = new Promise((resolve) => {
    channel.onmessage = ({ data }) => (data === "release" ? resolve() : channel.postMessage(jobs));
  });
  globalThis.fetch = async (url, options) => {
    if (String(url).endsWith("model.json")) await released;
    return realFetch(url, options);
  };
}

/** Talks to `heldModel` from a page, which outlives the service worker. */
export async function modelHolder(context) {
  const page = await context.newPage();
  await page.goto(await extensionUrl(context, "extension/ui/welcome/welcome.html"));
  return {
    page,
    release: () => page.evaluate(() => new BroadcastChannel("model").postMessage("release")),
    /** Those that the model has read, the earliest first. */
    cachedSentences: () =>
      page.evaluate(
        () =>
          new Promise((resolve) => {
            indexedDB.open("cache").onsuccess = ({ target: { result: database } }) => {
              const request = database
                .transaction("sentences")
                .objectStore("sentences")
                .index("savedAt")
                .getAllKeys();
              request.onsuccess = () => resolve(request.result.map((key) => key.at(-1)));
              database.close();
            };
          }),
      ),
    waitingJobs: () =>
      page.evaluate(
        () =>
          new Promise((resolve) => {
            const channel = new BroadcastChannel("model");
            channel.onmessage = ({ data }) => typeof data === "number" && resolve(data);
            channel.postMessage("count");
            setTimeout(resolve, 300, 0);
          }),
      ),
  };
}

/** Every key and value in the extension's storage, as text. */
export const storedText = (extensionPage) =>
  extensionPage.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const contents = [await chrome.storage.local.get(), await chrome.storage.session.get()];
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const storeName of database.objectStoreNames) {
        const store = database.transaction(storeName).objectStore(storeName);
        contents.push(await Promise.all([done(store.getAllKeys()), done(store.getAll())]));
      }
      database.close();
    }
    return JSON.stringify(contents);
  });

/** A shop on this machine, for what request interception would hide or cannot reach. */
export async function withShopServer(pages, use) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.setHeader("content-type", "text/html; charset=utf-8");
    response.end(pages[url] ?? "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  try {
    return await use(`http://127.0.0.1:${server.address().port}`, requests);
  } finally {
    server.closeAllConnections();
    server.close();
  }
}

export async function axeFaults(page, selector?) {
  const axe = new AxeBuilder({ page });
  const { violations } = await (selector ? axe.include(selector) : axe).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}
