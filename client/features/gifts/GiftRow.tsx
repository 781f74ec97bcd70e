import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Gift } from '#shared/contracts/gifts';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { GivenGift } from '#client/entities/gift/GivenGift';
import { setThanked } from './api';
import { DirectActions } from './direct/DirectActions';
import { ExchangeDialog } from './ExchangeDialog';
import styles from './GiftRow.module.css';
import { Whereabouts } from './Whereabouts';

export function GiftRow({ registryId, gift }: { registryId: string; gift: Gift }): ReactNode {
  const { t } = useTranslation(['gifts', 'receiving']);
  const { run, error } = useAction();
  const [ticked, setTicked] = useState<boolean | null>(null);
  const [isExchanging, setExchanging] = useState(false);

  const tick = (thanked: boolean): void =>
    run(() => {
      setTicked(thanked);
      return setThanked(registryId, gift.id, thanked).finally(() => setTicked(null));
    });

  return (
    <li>
      <GivenGift gift={gift}>
        <Whereabouts gift={gift} />
      </GivenGift>
      <div className={styles.details}>
        {gift.wishes && <blockquote>{gift.wishes}</blockquote>}
        {gift.status === 'awaitingPayment' && <Muted>{t('awaitingNote')}</Muted>}
        {gift.status === 'declared' && <Muted>{t('direct.reference', { reference: gift.reference })}</Muted>}
        <div className={styles.thanks}>
          {(gift.status === 'paid' || gift.status === 'received') && (
            <Checkbox name="thanked" label={t('thanked')} value={ticked ?? gift.thanked} onChange={tick} />
          )}
          {Boolean(gift.exchangeCreditsCents?.length) && (
            <Button variant="quiet" aria-haspopup="dialog" onClick={() => setExchanging(true)}>
              {t('receiving:exchange.open')}
            </Button>
          )}
          {gift.orderId === null && <DirectActions registryId={registryId} gift={gift} />}
          {gift.giverEmail && (
            <a href={`mailto:${encodeURIComponent(gift.giverEmail).replace('%40', '@')}`}>
              {gift.giverEmail}
            </a>
          )}
        </div>
      </div>
      <ErrorNotice error={error} />
      {isExchanging && (
        <ExchangeDialog registryId={registryId} gift={gift} onClose={() => setExchanging(false)} />
      )}
    </li>
  );
}
