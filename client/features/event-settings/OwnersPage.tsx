import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { Owners } from '#shared/contracts/owners';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { Badge } from '#client/ui/Badge';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { Cluster, Muted, Spread } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { toast } from '#client/ui/toast';
import { useAccount } from '#client/entities/account/session';
import { RowList } from '#client/entities/product/ProductRow';
import { leaveRegistry } from './api';
import { InvitationSection } from './InvitationSection';
import { removeOwner, useOwners } from './owners-api';
import styles from './OwnersPage.module.css';
import { StaffConsentSection } from './StaffConsentSection';

function OwnerRow({ registryId, owner }: { registryId: string; owner: Owners['items'][number] }): ReactNode {
  const { t } = useTranslation(['settings', 'common']);
  const navigate = useNavigate();
  const isMe = useAccount()?.id === owner.id;
  const step = isMe ? 'leave' : 'remove';

  const remove = async (): Promise<void> => {
    if (isMe)
      await leaveRegistry(registryId, owner.id, () => void navigate(paths.myRegistries, { replace: true }));
    else await removeOwner(registryId, owner.id);
    toast(t(`owners.${step}.done`));
  };

  return (
    <li>
      <Spread gap={[3, 3]} className={styles.owner}>
        <div>
          <Cluster gap={2}>
            <strong>{owner.name}</strong>
            {owner.role === 'founder' && <Badge>{t('owners.founder')}</Badge>}
            {isMe && <Badge tone="success">{t('owners.you')}</Badge>}
          </Cluster>
          <Muted>{owner.email}</Muted>
        </div>
        {owner.role === 'partner' && (
          <ConfirmedButton
            variant="caution"
            onConfirmed={remove}
            question={{
              title: t('common:areYouSure'),
              message: t(`owners.${step}.text`, { email: owner.email }),
              action: t(`owners.${step}.action`),
              destructive: true,
            }}
          />
        )}
      </Spread>
    </li>
  );
}

export default function OwnersPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('settings');
  const read = useOwners(registry.id);
  if (!read.data) return <Pending read={read} height="12rem" count={2} />;
  const { items, invitation } = read.data;
  return (
    <>
      <Section title={t('owners.title')} note={t('owners.note')}>
        <RowList>
          {items.map((owner) => (
            <OwnerRow key={owner.id} registryId={registry.id} owner={owner} />
          ))}
        </RowList>
      </Section>
      {items.length === 1 && <InvitationSection registryId={registry.id} invitation={invitation} />}
      <StaffConsentSection registryId={registry.id} />
    </>
  );
}
