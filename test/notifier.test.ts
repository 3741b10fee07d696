import { once } from "node:events";
import { resolve } from "node:path";
import { buffer } from "node:stream/consumers";
import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";
import { afterAll, beforeEach, expect, test } from "vitest";
import { runSangi } from "./support/built.ts";
import { postJson, serveSangi } from "./support/http.ts";
import { startStandIn } from "./support/stand-in.ts";

const NOTIFIER = ["--tools", resolve("examples/notifier.ts")];

const mails: { recipients: string[]; raw: Buffer }[] = [];
const smtp = new SMTPServer({
  disabledCommands: ["AUTH", "STARTTLS"],
  disableReverseLookup: true,
  async onData(stream, { envelope }, done) {
    const raw = await buffer(stream);
    if (raw.includes("bounce me")) return done(new Error("mailbox of internal-host-7 is full"));
    mails.push({ recipients: envelope.rcptTo.map(({ address }) => address), raw });
    done();
  },
});
await once(smtp.listen(0, "127.0.0.1"), "listening");
const slack = await startStandIn(({ body }) =>
  body.includes("refuse me") ? { status: 500, body: "rollup_error" } : { body: "ok" },
);
const sangi = await serveSangi(NOTIFIER, {
  SLACK_WEBHOOK_URL: `${slack.origin}/services/T1/B1/hook-secret`,
  SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}`,
  MAIL_FROM: "sangi@example.com",
  MAIL_TO: "ops@example.com, lab@example.com",
});
const call = async (name: string, input: object) => (await postJson(`${sangi.url}/tools/${name}`, input)).body;

beforeEach(() => {
  mails.length = 0;
  slack.requests.length = 0;
});
afterAll(() => Promise.all([sangi.stop(), slack.close(), smtp.close()]));

test("what is posted to Slack stays text", async () => {
  expect(await call("post_to_slack", { text: '<!channel> *1 < 2* & <https://a.example|"完了">' })).toEqual({
    posted: true,
  });
  expect(slack.requests.map(({ url, body }) => [url.pathname, JSON.parse(body)])).toEqual([
    [
      "/services/T1/B1/hook-secret",
      {
        text: '&lt;!channel&gt; *1 &lt; 2* &amp; &lt;https://a.example|"完了"&gt;',
        mrkdwn: false,
        unfurl_links: false,
        unfurl_media: false,
      },
    ],
  ]);
});

test("a post that fails is not repeated, and gives the webhook away to nobody", async () => {
  const { error } = await call("post_to_slack", { text: "refuse me" });
  expect(error.message).toMatch(/Slack/);
  expect(error.message + sangi.log()).not.toContain("hook-secret");
  expect(slack.requests).toHaveLength(1);
});

test.each(["集計の結果 <b>", "=?utf-8?Q?a=0D=0Ab?="])(
  "an email titled %s stays text, and goes to the operator's list",
  async (subject) => {
    const text = "<script>合計</script>\n.\nRCPT TO:<other@example.com>\n\nBcc: other@example.com\n";
    expect(await call("send_email", { subject, text })).toEqual({ recipients: 2, refused: 0 });
    expect(mails.map(({ recipients }) => recipients)).toEqual([["ops@example.com", "lab@example.com"]]);
    const mail = await PostalMime.parse(mails[0]?.raw ?? "");
    expect([mail.subject, mail.text?.replaceAll("\r", "").trim(), mail.html]).toEqual([
      subject,
      text.trim(),
      undefined,
    ]);
  },
);

test.each([
  ["send_email", { subject: "a", text: "b", to: "other@example.com" }],
  ["send_email", { subject: "a\r\nBcc: other@example.com", text: "b" }],
  ["send_email", { subject: "a", text: { path: "package.json" } }],
  ["post_to_slack", { text: "a", channel: "#other" }],
])("%s refuses %j", async (name, input) => {
  expect((await call(name, input)).error.code).toBe("invalid_arguments");
  expect([...mails, ...slack.requests]).toEqual([]);
});

test("the mail server's words stay in the log", async () => {
  const { error } = await call("send_email", { subject: "a", text: "bounce me" });
  expect(error).toEqual({ code: "mail_failed", message: expect.not.stringContaining("internal-host-7") });
});

test("with no destination it says what to set", async () => {
  expect(await runSangi(["tools", ...NOTIFIER])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Set SLACK_WEBHOOK_URL"),
  });
});
