import { channelsOf } from '#shared/colors';
import type { Programme, Span } from '#shared/contracts/event';
import { facadeBase } from '#shared/facade';
import { fontStacks, veilOpacity } from '#shared/invitation-look';
import { ornamentSize } from '#shared/invitation-ornaments';
import { templates } from '#shared/invitation-templates';
import { cardWords } from '#shared/card-words';
import type { Language } from '#shared/languages';
import { sentPaths } from '#shared/paths';
import { escapeHtml, escapeParagraphs } from '#server/platform/escape-html';
import type { Mail } from '#server/platform/mail/mailer';
import { type Block, renderMail } from '#server/platform/mail/layout';
import type { Platform } from '#server/platform/platform';
import type { User } from '../../accounts/queries';
import { fromOwner } from '../sending';
import { deadlineLine, joined, type Letter, openingOf } from './messages';

const actions: Record<Language, string> = { en: 'Answer the invitation', el: 'Απαντήστε στην πρόσκληση' };

const paragraph = (style: string, text: string | null): string =>
  text ? `<p style="${style}">${escapeParagraphs(text)}</p>` : '';

function spansHtml(spans: Span[], color: string): string {
  return spans
    .map(({ text, url }) =>
      url
        ? `<a href="${escapeHtml(url)}" style="color:${color}">${escapeHtml(text)}</a>`
        : escapeParagraphs(text),
    )
    .join('');
}

function partHtml(part: Programme['parts'][number], { design, language }: Letter): string {
  const small = 'margin:0;font-size:0.8em';
  const map =
    part.mapUrl &&
    `<p style="${small}"><a href="${escapeHtml(part.mapUrl)}" style="color:${design.textColor}">${cardWords[language].map}</a></p>`;
  return joined(
    '',
    paragraph('margin:20px 0 0;font-weight:600', joined(' · ', part.name, part.when)),
    ...[part.place, part.address].map((line) => paragraph(small, line)),
    part.note && `<p style="${small}">${spansHtml(part.noteSpans, design.textColor)}</p>`,
    map,
  );
}

function card({ siteUrl }: Platform, letter: Letter): Block {
  const { registryName, design, programme, language } = letter;
  const { font, fontSize, textColor, backgroundColor, align, backgroundImage, template } = design;
  const { message } = design.texts[language];
  const picture = backgroundImage
    ? `background-image:url('${siteUrl}${backgroundImage}');background-size:cover;background-position:center;`
    : '';
  const frame = `background-color:${backgroundColor};${picture}padding:${backgroundImage ? '72px 20px' : '12px'};border-radius:8px`;
  const veil = `background-color:rgba(${channelsOf(backgroundColor).join()},${veilOpacity});border:${templates[template].border};padding:24px 16px;color:${textColor};font-family:${fontStacks[font]};font-size:${fontSize}px;line-height:1.5;text-align:${align};overflow-wrap:anywhere`;
  const ornament =
    template === 'plain'
      ? ''
      : `<img src="${siteUrl}${facadeBase}/invitation-ornaments/${template}" alt="" width="${ornamentSize.width}" style="max-width:100%;margin-bottom:16px">`;
  const closing = [programme.timeZone, deadlineLine(letter)];
  const words = joined(
    '\n',
    paragraph('margin:0;font-size:1.6em;line-height:1.2', registryName),
    paragraph('margin:8px 0 0', programme.date),
    paragraph('margin:20px 0 0', message),
    ...programme.parts.map((part) => partHtml(part, letter)),
    ...closing.map((line) => paragraph('margin:20px 0 0;font-size:0.8em', line)),
  );
  const parts = programme.parts.map(({ name, when, place, address, note, mapUrl }) =>
    joined(
      '\n',
      joined(' · ', name, when),
      place,
      address,
      note,
      mapUrl && !note.includes(mapUrl) ? mapUrl : null,
    ),
  );
  return {
    text: joined('\n\n', registryName, programme.date, message, ...parts, ...closing),
    html: `<div style="${escapeHtml(frame)}"><div style="${escapeHtml(veil)}">${ornament}\n${words}</div></div>`,
  };
}

function calendarLink({ siteUrl }: Platform, token: string, language: Language): Block {
  const url = `${siteUrl}${facadeBase}/invitations/${token}/calendar?lang=${language}`;
  const { calendar } = cardWords[language];
  return {
    text: `${calendar}:\n${url}`,
    html: `<p><a href="${escapeHtml(url)}" style="color:#22303c">${calendar}</a></p>`,
  };
}

function goodToKnow({ programme }: Letter): Block[] {
  return programme.goodToKnow.map(({ title, text, spans }) => ({
    text: `${title}\n${text}`,
    html: `<p style="overflow-wrap:anywhere"><strong>${escapeHtml(title)}</strong><br>${spansHtml(spans, '#22303c')}</p>`,
  }));
}

export function invitationMail(
  ctx: Platform,
  letter: Letter,
  { sender, email, token }: { sender: User; email: string; token: string },
): Mail {
  const { language, programme } = letter;
  const { footer, envelope } = fromOwner(ctx, sender, email, language);
  const { subject, lead } = openingOf(letter);
  const blocks = [
    ...(lead ? [lead] : []),
    card(ctx, letter),
    { action: actions[language], path: sentPaths.invitation(token) },
    ...(programme.date ? [calendarLink(ctx, token, language)] : []),
    ...goodToKnow(letter),
    footer,
  ];
  return { ...renderMail(ctx, { email, language }, { subject, blocks }), ...envelope };
}
