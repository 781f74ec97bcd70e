import type { Language } from '#shared/languages';
import { tidyLine } from '#shared/rules/text';
import { escapeHtml, escapeParagraphs } from '../escape-html';
import type { Context } from '../platform';
import type { Mail, Recipient } from './mailer';

export type Block =
  | string
  | { heading: string }
  | { list: string[] }
  | { quote: string }
  | { code: string }
  /** `path` is a page of this site, or a whole address of another. */
  | { action: string; path: string; smallPrint?: string }
  /** The one block that the layout does not escape. */
  | { text: string; html: string };

/** A message's words. All of it is text; the layout escapes it. */
interface MailContent {
  subject: string;
  blocks: Block[];
}

/** One mail in both languages. */
export type MailTemplate<Facts> = Record<Language, (facts: Facts) => MailContent>;

// Greek would need the name in the vocative, so neither language greets by name.
const greetings: Record<Language, string> = { en: 'Hello,', el: 'Γεια σας,' };

function asText(block: Block, link: (path: string) => string): string {
  if (typeof block === 'string') return block;
  if ('heading' in block) return block.heading;
  if ('list' in block) return block.list.map((entry) => `- ${entry}`).join('\n');
  if ('quote' in block) return block.quote.replace(/^/gm, '> ');
  if ('code' in block) return block.code;
  if ('html' in block) return block.text;
  return [block.smallPrint, `${block.action}:`, link(block.path)].filter(Boolean).join('\n');
}

function asHtml(block: Block, link: (path: string) => string, color: string): string {
  if (typeof block === 'string') return `<p>${escapeParagraphs(block)}</p>`;
  if ('heading' in block) {
    return `<h1 style="margin:0;padding-top:20px;border-top:1px solid #e4dac9;font:32px/1.2 Georgia,serif;color:${color}">${escapeHtml(block.heading)}</h1>`;
  }
  if ('list' in block)
    return `<ul>${block.list.map((entry) => `<li>${escapeHtml(entry)}</li>`).join('')}</ul>`;
  if ('quote' in block) {
    return `<p style="border-left:3px solid #b5502f;padding-left:16px;font-family:Georgia,serif;font-style:italic">${escapeParagraphs(block.quote)}</p>`;
  }
  if ('code' in block) {
    return `<p style="background:#faf5ec;padding:16px;text-align:center;font:bold 20px monospace">${escapeHtml(block.code)}</p>`;
  }
  if ('html' in block) return block.html;
  if (block.smallPrint) {
    return `<p style="font-size:13px;color:#566370">${escapeHtml(block.smallPrint)}<br><a href="${escapeHtml(link(block.path))}" style="color:#566370">${escapeHtml(block.action)}</a></p>`;
  }
  return `<p style="margin:24px 0"><a href="${escapeHtml(link(block.path))}" style="display:inline-block;background:${color};color:#fff;padding:12px 24px;border-radius:24px;text-decoration:none">${escapeHtml(block.action)}</a></p>`;
}

export function renderMail(
  { config, siteUrl }: Context,
  { email, language }: Recipient,
  { subject, blocks }: MailContent,
): Mail {
  const link = (path: string): string =>
    !path.startsWith('/') ? path : `${siteUrl}${path}${path.includes('?') ? '&' : '?'}lang=${language}`;
  const color = config.brand.colors.primary ?? '#14395b';
  return {
    to: email,
    subject: tidyLine(subject),
    text: [...blocks.map((block) => asText(block, link)), config.siteName].join('\n\n'),
    html: `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 12px;background:#faf5ec;color:#22303c;font:16px/1.55 Helvetica,Arial,sans-serif">
<div style="max-width:520px;margin:0 auto;background:#fff;border-radius:12px;padding:24px">
<p style="margin-top:0;font:26px Georgia,serif;color:${color}">${escapeHtml(config.siteName)}</p>
${blocks.map((block) => asHtml(block, link, color)).join('\n')}
</div></body></html>`,
  };
}

/** A heading takes the greeting's place. */
export function greetedMail<Facts>(
  ctx: Context,
  recipient: Recipient,
  template: MailTemplate<Facts>,
  facts: Facts,
): Mail {
  const { subject, blocks } = template[recipient.language](facts);
  const hasHeading = typeof blocks[0] === 'object' && 'heading' in blocks[0];
  const greeting = hasHeading ? [] : [greetings[recipient.language]];
  return renderMail(ctx, recipient, { subject, blocks: [...greeting, ...blocks] });
}

export function queueMail<Facts>(
  ctx: Context,
  recipient: Recipient,
  template: MailTemplate<Facts>,
  facts: Facts,
  job: 'send-mail' | 'mail-card' = 'send-mail',
): Promise<void> {
  return ctx.jobs.enqueue(job, greetedMail(ctx, recipient, template, facts));
}
