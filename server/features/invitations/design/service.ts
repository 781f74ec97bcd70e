import type { DesignFields, InvitationDesign } from '#shared/contracts/invitations';
import { facadeBase } from '#shared/facade';
import type { Db } from '#server/platform/db/schema';
import { newId } from '#server/platform/ids';
import { toJpeg } from '#server/platform/images';
import { requireRevision, revisionOf } from '#server/platform/revision';
import { lockRegistry, type RegistryRow } from '../../registries/queries';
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
  db: Db,
  registryId: string,
  fields: DesignFields,
  ifMatch: string | undefined,
): Promise<InvitationDesign> {
  return db.transaction().execute(async (trx) => {
    const registry = await lockRegistry(trx, registryId);
    requireRevision(ifMatch, (await designOf(trx, registry)).revision);
    await upsertDesign(trx, registryId, { fields: JSON.stringify(fields) });
    return designOf(trx, registry);
  });
}

export async function setBackground(
  db: Db,
  registryId: string,
  upload: Buffer | null,
): Promise<InvitationDesign> {
  const background = upload && (await toJpeg(upload, { pixels: 1200, fit: 'inside' }));
  return db.transaction().execute(async (trx) => {
    const registry = await lockRegistry(trx, registryId);
    await upsertDesign(trx, registryId, { background, background_tag: background && newId().slice(0, 8) });
    return designOf(trx, registry);
  });
}
