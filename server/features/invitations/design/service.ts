import type { DesignFields, InvitationDesign } from '#shared/contracts/invitations';
import { facadeBase } from '#shared/facade';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import { toJpeg } from '#server/platform/images';
import type { Platform } from '#server/platform/platform';
import { requireRevision, revisionOf } from '#server/platform/revision';
import { type RegistryRow, withRegistryLock } from '../../registries/queries';
import { findDesign, upsertDesign } from './queries';

function readyDesign({ name }: RegistryRow): DesignFields {
  return {
    font: 'literata',
    fontSize: 20,
    textColor: '#14395b',
    backgroundColor: '#faf5ec',
    align: 'center',
    texts: {
      en: {
        subject: `Invitation: ${name}`,
        message: 'It would be a joy to have you with us.\nPlease let us know whether you can come.',
      },
      el: {
        subject: `Πρόσκληση: ${name}`,
        message: 'Θα είναι μεγάλη μας χαρά να σας έχουμε κοντά μας.\nΠείτε μας αν θα μπορέσετε να έρθετε.',
      },
    },
  };
}

export async function designOf(db: Db, registry: RegistryRow): Promise<InvitationDesign> {
  const saved = await findDesign(db, registry.id);
  const fields = saved?.fields ? (JSON.parse(saved.fields) as DesignFields) : readyDesign(registry);
  const tag = saved?.background_tag;
  return {
    ...fields,
    backgroundImage: tag ? `${facadeBase}/registries/${registry.id}/invitation/background?v=${tag}` : null,
    revision: revisionOf(fields),
  };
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
    await upsertDesign(tx, registryId, { fields: JSON.stringify(fields) });
    return designOf(tx.db, registry);
  });
}

export async function setBackground(
  ctx: Platform,
  registryId: string,
  upload: Buffer | null,
): Promise<InvitationDesign> {
  const background = upload && (await toJpeg(upload, { pixels: 1200, fit: 'inside' }));
  return withRegistryLock(ctx, registryId, async (tx) => {
    const { registry } = tx;
    await upsertDesign(tx, registryId, { background, background_tag: background && newId().slice(0, 8) });
    return designOf(tx.db, registry);
  });
}
