import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { useAction } from '#client/lib/use-action';
import { Checkbox } from '#client/ui/Choices';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { GivenGift } from '#client/entities/gift/GivenGift';
import { setThanked } from './api';
import styles from './GiftRow.module.css';

export function GiftRow({ registryId, gift }: { registryId: string; gift: Gift }): ReactNode {
  const { t } = useTranslation('gifts');
  const { run, error } = useAction();
  const [ticked, setTicked] = useState<boolean | null>(null);

  const tick = (thanked: boolean): void =>
    run(() => {
      setTicked(thanked);
      return setThanked(registryId, gift.id, thanked).finally(() => setTicked(null));
    });

  return (
    <li>
      <GivenGift gift={gift} />
      <div className={styles.details}>
        {gift.wishes && <blockquote>{gift.wishes}</blockquote>}
        {gift.status === 'awaitingPayment' && <Muted>{t('awaitingNote')}</Muted>}
        <div className={styles.thanks}>
          {gift.status === 'paid' && (
            <Checkbox name="thanked" label={t('thanked')} value={ticked ?? gift.thanked} onChange={tick} />
          )}
          {gift.giverEmail && (
            <a href={`mailto:${encodeURIComponent(gift.giverEmail).replace('%40', '@')}`}>
              {gift.giverEmail}
            </a>
          )}
        </div>
      </div>
      <ErrorNotice error={error} />
    </li>
  );
}
