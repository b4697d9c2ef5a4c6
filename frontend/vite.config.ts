import react from "@vitejs/plugin-react";
import { defineConfig } from "vitest/config";

const server = "http://127.0.0.1:8420";

export default defineConfig({
  plugins: [react()],
  build: {
    outDir: "../moot/web",
    emptyOutDir: true,
    // The content security policy refuses fonts in data: URLs.
    assetsInlineLimit: 0,
    // One script, served from this machine, loads sooner than several.
    chunkSizeWarningLimit: 1000,
  },
  server: { fs: { allow: [".", "../moot_base/locales"] }, proxy: { "^/(api|health)": { target: server } } },
  test: { include: ["src/**/*.test.ts"] },
});
