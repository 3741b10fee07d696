import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from "prom-client";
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
  const countRequest = tally(registry, "http_request", "route", "status");
  const countCall = tally(registry, "tool_call", "tool", "outcome");
  const storeUp = new Gauge({ name: "sangi_store_up", help: "0 while Redis is out of reach.", registers: [registry] });

  return {
    watch:
      (log) =>
      (level, event, fields = {}) => {
        if (event === "call") countCall(fields.tool ?? "unknown", fields.outcome, fields.ms);
        if (event === "request") countRequest(routeOf(String(fields.path)), fields.status, fields.ms);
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

type Tally = (subject: unknown, ending: unknown, ms: unknown) => void;

/** A count by subject and ending, and a histogram of durations by subject. */
function tally(registry: Registry, event: string, subjectLabel: string, endingLabel: string): Tally {
  const counter = new Counter({
    name: `sangi_${event}s_total`,
    help: `The count by ${subjectLabel} and ${endingLabel}.`,
    labelNames: [subjectLabel, endingLabel],
    registers: [registry],
  });
  const histogram = new Histogram({
    name: `sangi_${event}_duration_seconds`,
    help: `The time taken, by ${subjectLabel}.`,
    labelNames: [subjectLabel],
    buckets: SECONDS,
    registers: [registry],
  });
  return (subject, ending, ms) => {
    counter.inc({ [subjectLabel]: String(subject), [endingLabel]: String(ending) });
    histogram.observe({ [subjectLabel]: String(subject) }, Number(ms) / 1000 || 0);
  };
}
