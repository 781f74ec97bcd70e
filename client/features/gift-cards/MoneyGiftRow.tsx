import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MoneyGift } from '#shared/contracts/gift-cards';
import { isProblem } from '#client/lib/api/api-error';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useFormats } from '#client/lib/i18n/format';
import { useAction } from '#client/lib/use-action';
import { Badge } from '#client/ui/Badge';
import { Button } from '#client/ui/Button';
import { confirm, showAlert } from '#client/ui/confirm';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { ResendConfirmation } from '#client/entities/account/EmailConfirmation';
import { Funding } from '#client/entities/gift/Funding';
import { ProductRow } from '#client/entities/product/ProductRow';
import { useItems } from '#client/entities/registry/api';
import { collect } from './api';
import { CardTicket } from './CardTicket';

interface Props {
  registryId: string;
  gift: MoneyGift;
}

function CollectButton({ registryId, gift }: Props): ReactNode {
  const { t } = useTranslation('cards');
  const errorText = useErrorText();
  const amount = useFormats().money(gift.availableCents);
  // Having cards does not tell: those sent at closing leave a group gift open.
  const isClosed = useItems(registryId).data?.items.some(
    ({ id, collected }) => id === gift.itemId && collected,
  );
  const { run, busy } = useAction((error) =>
    showAlert({
      title: t('collect.failed'),
      message: (
        <Stack>
          <p>{errorText(error)}</p>
          {isProblem(error, 'email_unconfirmed') && <ResendConfirmation />}
        </Stack>
      ),
    }),
  );

  const ask = async (): Promise<void> => {
    const agreed = await confirm({
      title: t('collect.question', { amount }),
      action: t('collect.confirm'),
      message: (
        <Stack gap={3}>
          <p>{t('collect.text', { name: gift.name })}</p>
          {gift.kind === 'group' && !isClosed && <strong>{t('collect.closesGroup')}</strong>}
          {gift.heldCents > 0 && <p>{t('collect.held')}</p>}
        </Stack>
      ),
    });
    if (!agreed) return;
    run(async () => {
      await collect(registryId, gift.itemId);
      toast(t('collect.done'));
    });
  };

  return (
    <Button busy={busy} onClick={() => void ask()}>
      {t('collect.action', { amount })}
    </Button>
  );
}

export function MoneyGiftRow({ registryId, gift }: Props): ReactNode {
  const { t } = useTranslation('cards');
  const { money } = useFormats();
  const { cards, balanceCents, availableCents } = gift;
  const isCollected = cards.length > 0;
  const isRedeemed = isCollected && cards.every((card) => card.redeemed);

  return (
    <li>
      <ProductRow
        product={gift}
        controls={availableCents > 0 && <CollectButton registryId={registryId} gift={gift} />}
      >
        {gift.targetCents ? (
          <Funding item={gift} />
        ) : (
          <Muted>{t('given', { amount: money(gift.fundedCents) })}</Muted>
        )}
        <Cluster gap={2}>
          {isCollected ? (
            <Badge tone="success">{t('status.collected', { amount: money(gift.collectedCents) })}</Badge>
          ) : (
            <Badge>{t('status.notCollected')}</Badge>
          )}
          {isCollected && !isRedeemed && <Badge>{t('status.notRedeemed')}</Badge>}
          {gift.archived && <Badge>{t('status.archived')}</Badge>}
        </Cluster>
      </ProductRow>
      {balanceCents < 0 && <Muted>{t('negative.gift', { amount: money(-balanceCents) })}</Muted>}
      {balanceCents > availableCents && (
        <Muted>{t('negative.netted', { amount: money(balanceCents) })}</Muted>
      )}
      {cards.map((card) => (
        <CardTicket key={card.id} registryId={registryId} card={card} isVirtual={gift.kind === 'virtual'} />
      ))}
    </li>
  );
}
