import { tidyLine } from '#shared/rules/text';
import { escapeHtml, escapeParagraphs } from '../escape-html';
import type { Context } from '../platform';
import type { Mail, Recipient } from './mailer';

export type ListEntry = string | { text: string; picture: string | null | undefined };

export type Block =
  | string
  | { heading: string }
  | { list: ListEntry[] }
  | { quote: string }
  | { code: string }
  /** `path` is a page of this site, or a whole address of another. */
  | { action: string; path: string; smallPrint?: string }
  /** The one block that the layout does not escape. */
  | { text: string; html: string };

/** A message's words. All of it is text; the layout escapes it. */
export interface MailContent {
  subject: string;
  blocks: Block[];
}

interface Look {
  link: (path: string) => string;
  primary: string;
  accent: string;
}

const soft = 'font-size:13px;color:#566370';

/** A long list with a picture on every line would be clipped by mail programs. */
const mostPictures = 20;

const textOf = (entry: ListEntry): string => (typeof entry === 'string' ? entry : entry.text);
const pictureOf = (entry: ListEntry): string => (typeof entry === 'string' ? '' : (entry.picture ?? ''));

function asText(block: Block, { link }: Look): string {
  if (typeof block === 'string') return block;
  if ('heading' in block) return block.heading;
  if ('list' in block) return block.list.map((entry) => `- ${textOf(entry)}`).join('\n');
  if ('quote' in block) return block.quote.replace(/^/gm, '> ');
  if ('code' in block) return block.code;
  if ('html' in block) return block.text;
  return [block.smallPrint, `${block.action}:`, link(block.path)].filter(Boolean).join('\n');
}

function listHtml(entries: ListEntry[]): string {
  if (entries.length > mostPictures || !entries.some(pictureOf))
    return `<ul>${entries.map((entry) => `<li>${escapeHtml(textOf(entry))}</li>`).join('')}</ul>`;
  const rows = entries.map((entry) => {
    const source = pictureOf(entry);
    const picture =
      source && `<img src="${escapeHtml(source)}" alt="" width="72" style="display:block;border-radius:8px">`;
    return `<tr><td width="72" style="padding:4px 16px 4px 0">${picture}</td><td style="padding:4px 0">${escapeHtml(textOf(entry))}</td></tr>`;
  });
  return `<table role="presentation" style="border-collapse:collapse;font:inherit">${rows.join('')}</table>`;
}

function asHtml(block: Block, { link, primary, accent }: Look): string {
  if (typeof block === 'string') return `<p>${escapeParagraphs(block)}</p>`;
  if ('heading' in block)
    return `<h1 style="margin:20px 0 0;font:32px/1.2 Georgia,serif;color:${primary}">${escapeHtml(block.heading)}</h1>`;
  if ('list' in block) return listHtml(block.list);
  if ('quote' in block)
    return `<p style="border-left:3px solid ${accent};padding-left:16px;font-family:Georgia,serif;font-style:italic">${escapeParagraphs(block.quote)}</p>`;
  if ('code' in block)
    return `<p style="background:#faf5ec;padding:16px;text-align:center;font:bold 20px monospace">${escapeHtml(block.code)}</p>`;
  if ('html' in block) return block.html;
  const [href, action] = [escapeHtml(link(block.path)), escapeHtml(block.action)];
  return block.smallPrint
    ? `<p style="${soft}">${escapeHtml(block.smallPrint)}<br><a href="${href}" style="color:#566370">${action}</a></p>`
    : `<p style="margin:24px 0"><a href="${href}" style="display:inline-block;background:${primary};color:#fff;padding:12px 24px;border-radius:24px;text-decoration:none">${action}</a></p>`;
}

/** Every mail has the shop's logo or name, its colours and its contacts. */
export function renderMail(
  { config: { siteName, brand }, siteUrl }: Context,
  { email, language }: Recipient,
  { subject, blocks }: MailContent,
): Mail {
  const look: Look = {
    link: (path) =>
      !path.startsWith('/') ? path : `${siteUrl}${path}${path.includes('?') ? '&' : '?'}lang=${language}`,
    primary: brand.colors.primary ?? '#153e64',
    accent: brand.colors.accent ?? '#a84825',
  };
  const { address, phone, email: contactEmail } = brand.contact;
  const signature = [siteName, address, phone, contactEmail].filter(Boolean).join(' · ');
  const name = escapeHtml(siteName);
  const logo = brand.logoUrl && new URL(brand.logoUrl, siteUrl).href;
  return {
    to: email,
    subject: tidyLine(subject),
    text: [...blocks.map((block) => asText(block, look)), signature].join('\n\n'),
    html: `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"></head>
<body style="margin:0;padding:24px 12px;background:#faf5ec;color:#22303c;font:16px/1.55 Helvetica,Arial,sans-serif">
<div style="max-width:520px;margin:0 auto;background:#fff;border-radius:12px;border-top:4px solid ${look.primary};padding:24px">
<p style="margin:0;padding-bottom:16px;border-bottom:1px solid #e4dac9;font:26px Georgia,serif;color:${look.primary}">${logo ? `<img src="${escapeHtml(logo)}" alt="${name}" height="44" style="display:block;max-width:100%;object-fit:contain;object-position:left">` : name}</p>
${blocks.map((block) => asHtml(block, look)).join('\n')}
</div>
<p style="max-width:520px;margin:16px auto 0;text-align:center;${soft}">${escapeHtml(signature)}</p>
</body></html>`,
  };
}
