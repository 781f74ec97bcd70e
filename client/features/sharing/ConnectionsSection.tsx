import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFormats } from '#client/lib/i18n/format';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { revokeKey, useKeys } from './keys-api';
import styles from './Share.module.css';

export function ConnectionsSection({ registryId }: { registryId: string }): ReactNode {
  const { t } = useTranslation(['sharing', 'common']);
  const { dayOf } = useFormats();
  const read = useKeys(registryId);
  const connections = read.data?.items.filter(({ partner }) => partner);

  const end = async (keyId: string): Promise<void> => {
    await revokeKey(registryId, keyId);
    toast(t('connections.ended'));
  };

  return (
    <Section title={t('connections.title')} note={connections?.[0] && t('connections.note')}>
      {!connections && <Pending read={read} height="3rem" count={1} />}
      {connections?.length === 0 && <Muted>{t('connections.none')}</Muted>}
      {connections && connections.length > 0 && (
        <ul className={styles.keys}>
          {connections.map(({ id, name, createdAt, partner }) => (
            <li key={id}>
              <div>
                <strong>{name}</strong>
                <Muted>{t('connections.since', { date: dayOf(createdAt) })}</Muted>
                {partner?.isSwitchedOff && <Muted>{t('connections.switchedOff')}</Muted>}
              </div>
              <ConfirmedButton
                onConfirmed={() => end(id)}
                question={{
                  title: t('common:areYouSure'),
                  message: t('connections.endText', { name }),
                  action: t('connections.end'),
                  destructive: true,
                }}
              />
            </li>
          ))}
        </ul>
      )}
    </Section>
  );
}
