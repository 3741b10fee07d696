import { collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
import type { Log } from "../tool/context.ts";

const SECONDS = [0.001, 0.005, 0.025, 0.1, 0.5, 1, 2.5, 5, 30];
/** Labels come from a closed set, or callers could fill the memory with series. */
const ROUTES = /^\/(?:mcp|tools|openapi\.json|chat|v1|page|healthz|metrics|)(?=\/|$)/;

export interface Metrics {
  /** Passes every line on, and counts the calls and requests among them whatever the log's level. */
  watch(log: Log): Log;
  /** Prometheus's text format. */
  render(isStoreUp: boolean): Promise<Response>;
}

export function createMetrics(): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry, eventLoopMonitoringPrecision: 100 });
  const durations = (name: string, help: string, labelNames: string[]): Histogram =>
    new Histogram({ name, help, labelNames, buckets: SECONDS, registers: [registry] });
  const requests = durations("sangi_http_request_duration_seconds", "HTTP requests.", ["route", "status"]);
  const calls = durations("sangi_tool_call_duration_seconds", "Tool calls.", ["tool", "outcome"]);
  const storeUp = new Gauge({ name: "sangi_store_up", help: "0 while Redis is out of reach.", registers: [registry] });

  return {
    watch:
      (log) =>
      (level, event, fields = {}) => {
        const { tool = "unknown", outcome, path, status, ms } = fields;
        const seconds = Number(ms) / 1000 || 0;
        if (event === "call") calls.observe({ tool: String(tool), outcome: String(outcome) }, seconds);
        if (event === "request") requests.observe({ route: routeOf(String(path)), status: String(status) }, seconds);
        log(level, event, fields);
      },
    render: async (isStoreUp) => {
      storeUp.set(Number(isStoreUp));
      return new Response(await registry.metrics(), { headers: { "content-type": registry.contentType } });
    },
  };
}

function routeOf(path: string): string {
  return ROUTES.exec(path)?.[0] ?? "other";
}
