import type { RouteObject } from "react-router";

/** Loaded on demand, so that the courtroom does not wait for the Markdown parser. */
export const consultationRoutes: RouteObject[] = [
  { path: "consultations/:id?", lazy: async () => ({ Component: (await import("./ConsultPage")).ConsultPage }) },
  { path: "audit", lazy: async () => ({ Component: (await import("../audit/AuditPage")).AuditPage }) },
].map((route) => ({ ...route, hydrateFallbackElement: <div /> }));
