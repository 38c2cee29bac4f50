import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// Resolving our own name finds the root from the sources and from the bundle alike.
export const PACKAGE_ROOT = dirname(
  createRequire(import.meta.url).resolve("good-question/package.json"),
);
export const SHIPPED_MODEL = join(PACKAGE_ROOT, "public", "model");
export const CHROME_EXTENSION = join(PACKAGE_ROOT, "dist", "chrome");
