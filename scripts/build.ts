import { chmod, cp, rm, writeFile } from "node:fs/promises";
import { build, defaultClientConditions, type InlineConfig } from "vite";
import manifest from "../manifest.json" with { type: "json" };
import { noteLicences, thirdPartyNotices } from "./notices.ts";

const CHROME = "dist/chrome";
const FIREFOX = "dist/firefox";

const common: InlineConfig = { configFile: false, logLevel: "warn" };

/** Every part that runs as a module: the pages, the background, the worker and the page reader. */
const modules: InlineConfig = {
  ...common,
  // Bundled into a threaded worker, the runtime's own loader hangs.
  resolve: { conditions: ["onnxruntime-web-use-extern-wasm", ...defaultClientConditions] },
  plugins: [noteLicences()],
  worker: { format: "es", plugins: () => [noteLicences()] },
  build: {
    outDir: CHROME,
    target: "esnext",
    modulePreload: false,
    assetsInlineLimit: 0,
    chunkSizeWarningLimit: 1500,
    rolldownOptions: {
      input: {
        background: "extension/background/main.ts",
        page: "extension/content/page.ts",
        offscreen: "extension/engine/offscreen.html",
        panel: "extension/ui/panel/panel.html",
        popup: "extension/ui/popup/popup.html",
        welcome: "extension/ui/welcome/welcome.html",
        studio: "extension/ui/studio/studio.html",
      },
      output: { entryFileNames: "[name].js", chunkFileNames: "chunks/[name].js" },
    },
  },
};

/** A content script cannot be a module. */
const gate: InlineConfig = {
  ...common,
  publicDir: false,
  build: {
    outDir: CHROME,
    emptyOutDir: false,
    lib: {
      entry: "extension/content/gate.ts",
      name: "gate",
      formats: ["iife"],
      fileName: () => "gate.js",
    },
  },
};

const node: InlineConfig = {
  ...common,
  publicDir: false,
  build: {
    outDir: "dist/node",
    ssr: true,
    target: "node20",
    rolldownOptions: {
      input: { cli: "extension/cli/main.ts", playwright: "extension/playwright/index.ts" },
    },
  },
};

/** Firefox has a background page in place of a service worker and an offscreen document. */
function firefoxManifest(): object {
  const {
    minimum_chrome_version: _version,
    cross_origin_embedder_policy: _embedder,
    cross_origin_opener_policy: _opener,
    ...shared
  } = manifest;
  return {
    ...shared,
    permissions: manifest.permissions.filter((permission) => permission !== "offscreen"),
    background: { scripts: [manifest.background.service_worker], type: "module" },
    browser_specific_settings: {
      gecko: {
        id: "@good-question",
        strict_min_version: "153.0",
        data_collection_permissions: { required: ["none"] },
      },
    },
  };
}

await rm("dist", { recursive: true, force: true });
for (const config of [modules, gate, node]) await build(config);
await chmod("dist/node/cli.js", 0o755);
await writeFile(`${CHROME}/THIRD_PARTY_NOTICES.txt`, await thirdPartyNotices());
await cp(CHROME, FIREFOX, { recursive: true });
await writeFile(`${CHROME}/manifest.json`, JSON.stringify(manifest, null, 2));
await writeFile(`${FIREFOX}/manifest.json`, JSON.stringify(firefoxManifest(), null, 2));
