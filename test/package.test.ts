import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";

const zips = execFileSync("npx", ["tsx", "scripts/package.ts"], { encoding: "utf8" })
  .trim()
  .split("\n");

const REMOTE_CODE =
  /(?:\b(?:import|importScripts|Worker)\s*\(|\b(?:from|import)|\b(?:src|href)=|url\()\s*["'`]?(?:https?:)?\/\/\w/;

test("the pattern for remote code finds each way to load it", () => {
  const ways = [
    'import("https://a.test/x.js")',
    'from"https://a.test"',
    "<script src=//a.test>",
    "importScripts(`http://a.test`)",
  ];
  expect(ways.filter((way) => !REMOTE_CODE.test(way))).toEqual([]);
});

test.each(["chrome", "firefox"])(
  "the %s zip is ready for its store, and loads no remote code",
  (browser) => {
    const bytes = readFileSync(zips.find((path) => path.endsWith(`${browser}.zip`)));
    expect(bytes.length).toBeLessThan(35e6);
    const files = unzipSync(bytes);
    const manifest = JSON.parse(strFromU8(files["manifest.json"]));
    const named = [
      ...Object.values(manifest.icons),
      manifest.action.default_popup,
      ...manifest.content_scripts[0].js,
    ];
    expect(Object.keys(files)).toEqual(expect.arrayContaining([...named, "model/weights.bin"]));
    expect(
      manifest.minimum_chrome_version ??
        manifest.browser_specific_settings.gecko.strict_min_version,
    ).toMatch(/^\d+/);
    expect(manifest.content_security_policy.extension_pages).toMatch(
      /^default-src 'self'; script-src 'self' 'wasm-unsafe-eval';/,
    );

    const notices = strFromU8(files["THIRD_PARTY_NOTICES.txt"]);
    for (const name of [
      "all-MiniLM-L6-v2",
      "onnxruntime-web",
      "preact",
      "papaparse",
      "Apache License",
    ]) {
      expect(notices).toContain(name);
    }
    const code = Object.keys(files).filter((name) => /\.(m?js|html|css)$/.test(name));
    expect(code.filter((name) => REMOTE_CODE.test(strFromU8(files[name])))).toEqual([]);
  },
);
