import { type ReactNode, useId } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { Button } from '#client/ui/Button';
import { Muted } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import styles from './Order.module.css';
import { SortableGifts } from './SortableGifts';

interface Props {
  registryId: string;
  items: Item[];
  onDone: () => void;
}

/** Guests see the most wanted gifts first and the given ones last, so a gift moves only within its group. */
export function GiftOrder({ registryId, items, onDone }: Props): ReactNode {
  const { t } = useTranslation(['list', 'common']);
  const hintId = useId();
  const open = items.filter(({ isDone, collected, hide }) => !isDone && !collected && !hide);
  const groups = [
    { title: t('common:gift.mostWanted'), gifts: open.filter(({ mostWanted }) => mostWanted) },
    { title: t('order.others'), gifts: open.filter(({ mostWanted }) => !mostWanted) },
  ].filter(({ gifts }) => gifts.length > 0);

  return (
    <div className={styles.order}>
      <Section title={t('order.title')} aside={<Button onClick={onDone}>{t('order.done')}</Button>}>
        <Muted id={hintId}>{t('order.hint')}</Muted>
        {groups.map(({ title, gifts }) => (
          <div key={title}>
            {groups.length > 1 && <h3>{title}</h3>}
            <SortableGifts registryId={registryId} items={gifts} hintId={hintId} />
          </div>
        ))}
        {open.length < items.length && <Muted>{t('order.givenLast')}</Muted>}
      </Section>
    </div>
  );
}
