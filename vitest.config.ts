import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    testTimeout: 60_000,
    hookTimeout: 60_000,
    setupFiles: ["test/support/seed.ts"],
    projects: [
      {
        extends: true,
        test: {
          name: "product",
          include: ["{extension,model-training}/**/*.test.ts", "test/*.test.ts"],
          exclude: ["**/.venv/**"],
        },
      },
      // Needs Python.
      { extends: true, test: { name: "training", include: ["test/training/*.test.ts"] } },
    ],
  },
});
