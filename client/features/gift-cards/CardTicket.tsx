import { Check, Copy } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GiftCard } from '#shared/contracts/gift-cards';
import { useFormats } from '#client/lib/i18n/format';
import { useAction } from '#client/lib/use-action';
import { Badge } from '#client/ui/Badge';
import { Button, IconButton } from '#client/ui/Button';
import { confirm } from '#client/ui/confirm';
import { copyText } from '#client/ui/copy-text';
import { Muted } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { ErrorNotice } from '#client/ui/Notice';
import { toast } from '#client/ui/toast';
import { redeem } from './api';
import styles from './CardTicket.module.css';

interface Props {
  registryId: string;
  card: GiftCard;
  isVirtual: boolean;
}

function Code({ code }: { code: string }): ReactNode {
  const { t } = useTranslation('cards');
  const copy = async (): Promise<void> => {
    if (await copyText(code, t('card.copy'))) toast(t('card.copied'));
  };
  return (
    <div className={styles.code}>
      <code>{code}</code>
      <IconButton icon={Copy} label={t('card.copy')} onClick={() => void copy()} />
    </div>
  );
}

export function CardTicket({ registryId, card, isVirtual }: Props): ReactNode {
  const { t } = useTranslation(['cards', 'owner']);
  const { money, dayOf } = useFormats();
  const { run, busy, error } = useAction();
  const { code, remainingCents } = card;

  const ask = async (): Promise<void> => {
    const agreed = await confirm({
      title: t(isVirtual ? 'redeem.virtualQuestion' : 'redeem.question'),
      message: t('redeem.text'),
      action: t('owner:yes'),
      cancelLabel: t('owner:no'),
    });
    if (agreed) run(() => redeem(registryId, card.id));
  };

  return (
    <>
      <div className={styles.ticket}>
        <div className={styles.value}>
          <Money large cents={card.amountCents} />
          <Muted>{dayOf(card.collectedAt)}</Muted>
        </div>
        <div className={styles.middle} aria-live="polite">
          {code ? <Code code={code} /> : <p>{t('card.issuing')}</p>}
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
