// Lets a model post to one Slack channel and email one list of people. The operator fixes both; the model chooses
// only the words. Each tool is offered when its variables are set:
//
//   SLACK_WEBHOOK_URL   https://hooks.slack.com/services/…
//   SMTP_URL            smtps://user:password@mail.example.com
//   MAIL_FROM, MAIL_TO  the sender, and the recipients with commas between them
//
// A copy of this file needs nodemailer installed beside it.

import { createTransport } from "nodemailer";
import { encodeWord } from "nodemailer/lib/mime-funcs";
import { defineTool, type Tool, ToolError, z } from "sangi-mcp";

const SENDS = { readOnlyHint: false, destructiveHint: false, idempotentHint: false, openWorldHint: true };
const SMTP_TIMEOUT_MS = 4000;
const ENCODED_WORD_LENGTH = 52;

function slackTool(webhookUrl: string): Tool {
  return defineTool({
    name: "post_to_slack",
    title: "Post to Slack",
    description: "Posts plain text to the team's Slack channel. It cannot choose the channel or mention anyone.",
    input: { text: z.string().min(1).max(3000) },
    output: z.object({ posted: z.boolean() }),
    annotations: SENDS,
    run: async ({ text }, { fetch, signal }) => {
      const body = JSON.stringify({
        text: escapeForSlack(text),
        mrkdwn: false,
        unfurl_links: false,
        unfurl_media: false,
      });
      const headers = { "content-type": "application/json" };
      await fetch(webhookUrl, { service: "Slack", method: "POST", headers, body, signal });
      return { posted: true };
    },
  });
}

/** Slack reads `<!channel>` and `<https://…|label>` as commands, even with markup turned off. */
function escapeForSlack(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}

function emailTool(url: string, from: string, to: string): Tool {
  const mailer = createTransport({
    url,
    connectionTimeout: SMTP_TIMEOUT_MS,
    greetingTimeout: SMTP_TIMEOUT_MS,
    socketTimeout: SMTP_TIMEOUT_MS,
  });
  return defineTool({
    name: "send_email",
    title: "Send an email",
    description: "Emails plain text to the team. It cannot choose the recipients or attach files.",
    input: {
      subject: z
        .string()
        .max(200)
        .regex(/^[^\r\n]+$/, "must be one line"),
      text: z.string().min(1).max(50_000),
    },
    output: z.object({ recipients: z.int(), refused: z.int() }),
    annotations: SENDS,
    run: async ({ subject, text }, { log }) => {
      // A mail program would decode a subject that looks encoded, so that one is encoded once more.
      const literal = subject.includes("=?") ? encodeWord(subject, "B", ENCODED_WORD_LENGTH) : subject;
      try {
        const { accepted, rejected } = await mailer.sendMail({ from, to, subject: literal, text });
        return { recipients: accepted.length, refused: rejected.length };
      } catch (error) {
        // The mail server's own words may name hosts and accounts, so only the operator reads them.
        log("error", "email", { error: String(error) });
        throw new ToolError(
          "mail_failed",
          "The mail server did not confirm the email. Tell the user, and do not retry.",
        );
      }
    },
  });
}

const { SLACK_WEBHOOK_URL, SMTP_URL, MAIL_FROM, MAIL_TO } = process.env;

export const tools: Tool[] = [];
if (SLACK_WEBHOOK_URL) tools.push(slackTool(SLACK_WEBHOOK_URL));
if (SMTP_URL) {
  if (!MAIL_FROM || !MAIL_TO) throw new Error("SMTP_URL needs MAIL_FROM and MAIL_TO too.");
  tools.push(emailTool(SMTP_URL, MAIL_FROM, MAIL_TO));
}
if (tools.length === 0) throw new Error("Set SLACK_WEBHOOK_URL, or SMTP_URL with MAIL_FROM and MAIL_TO.");
