import { expect, test } from "vitest";
import { UsageError } from "./config.ts";
import { readHttpConfig } from "./http-config.ts";

test("by default it is loopback, open, and unlimited in rate", () => {
  expect(readHttpConfig({}, {})).toMatchObject({ host: "127.0.0.1", port: 5000, tokens: [], requestsPerMinute: 0 });
});

test.each(["localhost", "LOCALHOST", "127.0.0.2", "::1", "[::1]", ""])("--host %j needs no token", (host) => {
  expect(readHttpConfig({ host }, {}).tokens).toEqual([]);
});

test.each(["0.0.0.0", "::", "0", "192.0.2.7", "127.0.0.1.example.com", "tools.example"])(
  "--host %s needs one",
  (host) => {
    expect(() => readHttpConfig({ host }, { SANGI_TOKENS: " , " })).toThrow(/needs SANGI_TOKENS/);
    expect(readHttpConfig({ host }, { SANGI_TOKENS: "t" })).toMatchObject({ host, requestsPerMinute: 6000 });
  },
);

test("lists are read as people type them", () => {
  const config = readHttpConfig(
    {},
    {
      SANGI_TOKENS: " one, two ,,one,",
      SANGI_ALLOWED_HOSTS: "Tools.Example.com:8443, https://計算.example/",
      SANGI_ALLOWED_ORIGINS: "https://App.example.com:443/, http://localhost:6274",
      SANGI_REDIS_URL: "valkeys://store:6380/2",
    },
  );
  expect(config).toMatchObject({
    tokens: ["one", "two"],
    allowedHosts: ["tools.example.com", new URL("http://計算.example").hostname],
    allowedOrigins: ["https://app.example.com", "http://localhost:6274"],
    redisUrl: "rediss://store:6380/2",
  });
});

test.each([
  [{ port: "70000" }, {}, /--port/],
  [{ port: "5e3" }, {}, /--port/],
  [{}, { SANGI_RATE_LIMIT: "-1" }, /SANGI_RATE_LIMIT/],
  [{}, { SANGI_TOKENS: "fine,secret one" }, /Token 2 /],
  [{}, { SANGI_ALLOWED_HOSTS: "tools.example.com" }, /needs SANGI_TOKENS/],
  [{}, { SANGI_TOKENS: "t", SANGI_ALLOWED_HOSTS: "*.example.com" }, /whole names/],
  [{}, { SANGI_ALLOWED_ORIGINS: "*" }, /origins such as/],
  [{}, { SANGI_ALLOWED_ORIGINS: "localhost:3000" }, /origins such as/],
  [{}, { SANGI_REDIS_URL: "http://:secret@store" }, /SANGI_REDIS_URL/],
  [{}, { SANGI_REDIS_URL: "redis://:secret@store/first" }, /SANGI_REDIS_URL/],
])("%j %j is explained, and no secret is quoted", (flags, environment, message) => {
  const read = () => readHttpConfig(flags, environment);
  expect(read).toThrow(UsageError);
  expect(read).toThrow(message);
  expect(read).not.toThrow(/secret one|secret@/);
});
