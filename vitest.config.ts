import { defineConfig } from "vitest/config";

const shared = { testTimeout: 60_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    projects: [
      // Needs nothing but `npm ci`.
      {
        test: {
          ...shared,
          name: "main",
          include: ["src/**/*.test.ts", "test/**/*.test.ts"],
          exclude: ["test/interop/**"],
        },
      },
      // Needs other people's programs, which .ci/run installs.
      { test: { ...shared, name: "interop", include: ["test/interop/*.test.ts"] } },
    ],
  },
});
