import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { ButtonLink } from '#client/ui/Button';
import { Notice } from '#client/ui/Notice';
import styles from './ListedGift.module.css';
import { needsReplacing, replacementPath } from './replacing';

interface Props {
  registryId: string;
  items: Item[];
}

const mostNamed = 5;

export function ReplaceLink({ registryId, item }: { registryId: string; item: Item }): ReactNode {
  const { t } = useTranslation('list');
  return (
    <ButtonLink
      variant="secondary"
      aria-label={`${t('replace.action')}: ${item.name}`}
      to={replacementPath(registryId, item)}
    >
      {t('replace.action')}
    </ButtonLink>
  );
}

/** The gifts that have sold out or left the store. Nothing while there are none. */
export function UnavailableGifts({ registryId, items }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common']);
  const unavailable = items.filter(needsReplacing);
  if (unavailable.length === 0) return null;
  const unnamed = unavailable.length - mostNamed;
  const rows = (
    <div className={styles.unavailable}>
      {unavailable.slice(0, mostNamed).map((item) => (
        <div key={item.id}>
          <p>
            {item.name} <small>{t(item.hide ? 'common:gift.gone' : 'common:gift.outOfStock')}</small>
          </p>
          <ReplaceLink registryId={registryId} item={item} />
        </div>
      ))}
      {unnamed > 0 && <p>{t('replace.more', { count: unnamed })}</p>}
    </div>
  );
  return (
    <Notice tone="warning" action={rows}>
      <strong>{t('replace.notice', { count: unavailable.length })}</strong>
    </Notice>
  );
}
