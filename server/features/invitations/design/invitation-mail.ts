import { longDate } from '#shared/calendar';
import type { InvitationDesign } from '#shared/contracts/invitations';
import { channelsOf, fontStacks, veilOpacity } from '#shared/invitation-look';
import type { Language } from '#shared/languages';
import { escapeHtml, escapeParagraphs } from '#server/platform/escape-html';
import type { Mail, Recipient } from '#server/platform/mail/mailer';
import { type Block, renderMail } from '#server/platform/mail/template';
import type { Platform } from '#server/platform/platform';
import type { User } from '../../accounts/queries';
import type { RegistryRow } from '../../registries/queries';
import { fromOwner } from '../sending';

const actions: Record<Language, string> = { en: 'Answer the invitation', el: 'Απαντήστε στην πρόσκληση' };

interface Invitation {
  registry: RegistryRow;
  design: InvitationDesign;
  sender: User;
  /** Where the button leads. */
  path: string;
}

function card({ siteUrl }: Platform, { registry, design }: Invitation, language: Language): Block {
  const { font, fontSize, textColor, backgroundColor, align, backgroundImage } = design;
  const { message } = design.texts[language];
  const date = registry.event_date ? longDate(registry.event_date, language) : '';
  const picture = backgroundImage
    ? `background-image:url('${siteUrl}${backgroundImage}');background-size:cover;background-position:center;`
    : '';
  const frame = `background-color:${backgroundColor};${picture}padding:${backgroundImage ? '72px 20px' : '8px'};border-radius:8px`;
  const veil = `background-color:rgba(${channelsOf(backgroundColor).join()},${veilOpacity});padding:24px 16px;color:${textColor};font-family:${fontStacks[font]};font-size:${fontSize}px;line-height:1.5;text-align:${align};overflow-wrap:anywhere`;
  return {
    text: [registry.name, date, message].filter(Boolean).join('\n\n'),
    html: `<div style="${escapeHtml(frame)}"><div style="${escapeHtml(veil)}">
<p style="margin:0;font-size:1.6em;line-height:1.2">${escapeHtml(registry.name)}</p>${date && `<p style="margin:8px 0 0">${date}</p>`}
<p style="margin:20px 0 0">${escapeParagraphs(message)}</p></div></div>`,
  };
}

export function invitationMail(ctx: Platform, invitation: Invitation, recipient: Recipient): Mail {
  const { email, language } = recipient;
  const { footer, envelope } = fromOwner(ctx, invitation.sender, email, language);
  const blocks = [
    card(ctx, invitation, language),
    { action: actions[language], path: invitation.path },
    footer,
  ];
  return {
    ...renderMail(ctx, recipient, { subject: invitation.design.texts[language].subject, blocks }),
    ...envelope,
  };
}
