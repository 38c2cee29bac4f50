import { readFile } from "node:fs/promises";
import license, { type Dependency } from "rollup-plugin-license";
import type { Plugin } from "vite";

const bundled = new Map<string, Dependency>();

/** Notes every package that ends up in a bundle. */
export function noteLicences(): Plugin {
  const output = (dependencies: Dependency[]): void => {
    for (const dependency of dependencies) bundled.set(dependency.name ?? "", dependency);
  };
  return license({ thirdParty: { output } }) as Plugin;
}

function noticeOf({ name, version, license, licenseText, noticeText, author }: Dependency): string {
  const holder = author?.name ? `, by ${author.name}` : "";
  return [`${name} ${version}${holder} (${license})`, licenseText, noticeText]
    .filter(Boolean)
    .join("\n\n");
}

/** The notices for the model and for every package noted so far. */
export async function thirdPartyNotices(): Promise<string> {
  const packages = [...bundled].sort(([a], [b]) => a.localeCompare(b));
  const own = await readFile(new URL("model-notices.txt", import.meta.url), "utf8");
  return [own, ...packages.map(([, one]) => noticeOf(one))].join(`\n\n${"-".repeat(80)}\n\n`);
}
