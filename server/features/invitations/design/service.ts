import type { DesignFields, InvitationDesign } from '#shared/contracts/invitations';
import { facadeBase } from '#shared/facade';
import { templateOfType, templates } from '#shared/invitation-templates';
import { readyMessages } from '#shared/invitation-wording';
import type { Language } from '#shared/languages';
import { limits } from '#shared/limits';
import { characterCount } from '#shared/rules/text';
import type { MessageKind } from '#shared/vocabulary';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import { mediaTypeOf, toPicture } from '#server/platform/pictures/upload';
import type { Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { requireRevision, revisionOf } from '#server/platform/revision';
import { withRegistryLock } from '../../registries/lock-queries';
import type { OwnerAction } from '../../registries/owners/service';
import type { RegistryRow } from '../../registries/queries';
import { type Occasion, programmeOf } from '../event/rules';
import type { Letter } from './messages';
import { findDesign, readBackground, upsertDesign } from './queries';

/** A design that was saved before the templates has none. */
type SavedFields = Omit<DesignFields, 'template'> & Partial<Pick<DesignFields, 'template'>>;

/** A list from before the templates keeps the invitation that its guests may have had. */
function readyDesign({ name, type }: RegistryRow, predatesTemplates: boolean): SavedFields {
  const template = predatesTemplates ? undefined : templateOfType[type];
  const { font, textColor, backgroundColor } = templates[template ?? 'plain'].look;
  const messages = readyMessages[predatesTemplates ? 'other' : type];
  return {
    template,
    font,
    fontSize: 20,
    textColor,
    backgroundColor,
    align: 'center',
    texts: {
      en: { subject: `Invitation: ${name}`, message: messages.en },
      el: { subject: `Πρόσκληση: ${name}`, message: messages.el },
    },
  };
}

/** Where a saved subject names the list, it follows the list's new name. */
function renamed(fields: SavedFields, from: string | null, to: string): SavedFields {
  if (!from || from === to) return fields;
  const oldName = new RegExp(`(?<!\\p{L})${from.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?!\\p{L})`, 'u');
  const wordsIn = (language: Language): DesignFields['texts'][Language] => {
    const words = fields.texts[language];
    const subject = words.subject.replace(oldName, () => to);
    return characterCount(subject) > limits.subject.max ? words : { ...words, subject };
  };
  return { ...fields, texts: { en: wordsIn('en'), el: wordsIn('el') } };
}

export async function designOf(db: Db, registry: RegistryRow): Promise<InvitationDesign> {
  const saved = await findDesign(db, registry.id);
  const fields = saved?.fields
    ? renamed(JSON.parse(saved.fields) as SavedFields, saved.registry_name, registry.name)
    : readyDesign(registry, saved?.registry_name === '');
  const tag = saved?.background_tag;
  return {
    ...fields,
    template: fields.template ?? 'plain',
    backgroundImage: tag ? `${facadeBase}/registries/${registry.id}/invitation/background?v=${tag}` : null,
    revision: revisionOf(fields),
  };
}

/** The invitation as the holder of `token` gets it. */
export async function letterOf(
  db: Db,
  occasion: Occasion,
  {
    token,
    language,
    route = 'invitations',
  }: { token: string; language: Language; route?: 'invitations' | 'reply-links' },
  kind: MessageKind = 'invitation',
): Promise<Letter> {
  const { registry } = occasion;
  const design = await designOf(db, registry);
  // A private list's own address is closed to guests, and must not be shown to them.
  if (registry.privacy === 'private' && design.backgroundImage)
    design.backgroundImage = design.backgroundImage.replace(
      `/registries/${registry.id}/invitation`,
      `/${route}/${token}`,
    );
  return { kind, language, design, registryName: registry.name, programme: programmeOf(occasion, language) };
}

export async function backgroundOf(
  db: Db,
  registryId: string,
): Promise<{ content: Buffer; mediaType: string }> {
  const content = await readBackground(db, registryId);
  if (!content) throw new ProblemError('not_found');
  return { content, mediaType: mediaTypeOf(content) };
}

export function saveDesign(
  ctx: Platform,
  registryId: string,
  fields: DesignFields,
  ifMatch: string | undefined,
): Promise<InvitationDesign> {
  return withRegistryLock(ctx, registryId, async (tx) => {
    const { registry } = tx;
    requireRevision(ifMatch, (await designOf(tx.db, registry)).revision);
    await upsertDesign(tx, registryId, { fields: JSON.stringify(fields), registry_name: registry.name });
    return designOf(tx.db, registry);
  });
}

export async function setBackground(
  ctx: Platform,
  { registryId, userId }: OwnerAction,
  upload: Buffer | null,
): Promise<InvitationDesign> {
  const background =
    upload &&
    (await toPicture(ctx, userId, upload, { pixels: 1200, fit: 'inside', keepsTransparency: true }));
  return withRegistryLock(ctx, registryId, async (tx) => {
    const { registry } = tx;
    await upsertDesign(tx, registryId, { background, background_tag: background && newId().slice(0, 8) });
    return designOf(tx.db, registry);
  });
}
