import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import type { GiftCard } from '#shared/contracts/gift-cards';
import { useFormats } from '#client/lib/i18n/format';
import { useAction } from '#client/lib/use-action';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { confirm } from '#client/ui/confirm';
import { Muted } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { ErrorNotice } from '#client/ui/Notice';
import { CardCode } from '#client/entities/receiving/CardCode';
import { completionPath } from '#client/entities/receiving/completion-path';
import { redeem } from './api';
import styles from './CardTicket.module.css';

interface Props {
  registryId: string;
  card: GiftCard;
  /** The virtual product that redeeming goes on to order. */
  virtualItemId?: string;
}

export function CardTicket({ registryId, card, virtualItemId }: Props): ReactNode {
  const { t } = useTranslation(['cards', 'owner']);
  const { money, dayOf } = useFormats();
  const navigate = useNavigate();
  const { run, busy, error } = useAction();
  const { code, remainingCents } = card;

  const ask = async (): Promise<void> => {
    const agreed = await confirm({
      title: t(virtualItemId ? 'redeem.virtualQuestion' : 'redeem.question'),
      message: t(virtualItemId ? 'redeem.virtualText' : 'redeem.text'),
      action: t('owner:yes'),
      cancelLabel: t('owner:no'),
    });
    if (!agreed) return;
    run(async () => {
      await redeem(registryId, card.id);
      if (virtualItemId) await navigate(completionPath(registryId, virtualItemId));
    });
  };

  return (
    <>
      <div className={styles.ticket}>
        <div className={styles.value}>
          <Money large cents={card.amountCents} />
          <Muted>{dayOf(card.collectedAt)}</Muted>
        </div>
        <div className={styles.middle} aria-live="polite">
          {code ? <CardCode code={code} /> : <p>{t('card.issuing')}</p>}
          {code && (
            <Muted>
              {remainingCents === null
                ? t('card.remainingUnknown')
                : t('card.remaining', { amount: money(remainingCents) })}
            </Muted>
          )}
        </div>
        {card.redeemed && (
          <Badge tone="success">
            <Check />
            {t('status.redeemed')}
          </Badge>
        )}
        {code && !card.redeemed && (
          <Button variant="secondary" busy={busy} onClick={() => void ask()}>
            {t('redeem.action')}
          </Button>
        )}
      </div>
      <ErrorNotice error={error} />
    </>
  );
}
