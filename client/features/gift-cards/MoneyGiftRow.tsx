import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { MoneyGift } from '#shared/contracts/gift-cards';
import { useFormats } from '#client/lib/i18n/format';
import { Badge } from '#client/ui/Badge';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Muted } from '#client/ui/Layout';
import { Funding } from '#client/entities/gift/Funding';
import { ProductRow } from '#client/entities/product/ProductRow';
import { useCompletionOffer } from '#client/entities/receiving/api';
import { CollectButton } from '#client/entities/receiving/CollectButton';
import { completionPath } from '#client/entities/receiving/completion-path';
import { CardTicket } from './CardTicket';
import { sectionOf } from './sections';

interface Props {
  registryId: string;
  gift: MoneyGift;
}

export function MoneyGiftRow({ registryId, gift }: Props): ReactNode {
  const { t } = useTranslation('cards');
  const { money } = useFormats();
  const { itemId, balanceCents, offeredCents } = gift;
  const section = sectionOf[gift.kind];
  const cards = gift.cards.filter((card) => !card.isForWholeList);
  const orderable = useCompletionOffer(registryId).data?.items.find(
    (item) => item.itemId === itemId && item.takes === 'amount',
  );
  const controls = (offeredCents > 0 || orderable?.isFunded) && (
    <>
      {orderable?.isFunded && <ButtonLink to={completionPath(registryId, itemId)}>{t('orderIt')}</ButtonLink>}
      {offeredCents > 0 && <CollectButton registryId={registryId} gift={gift} amountCents={offeredCents} />}
    </>
  );

  return (
    <li>
      <ProductRow product={gift} controls={controls}>
        {gift.targetCents ? (
          <Funding item={gift} />
        ) : (
          <Muted>
            {t(section === 'exchanges' ? 'credited' : 'given', { amount: money(gift.fundedCents) })}
          </Muted>
        )}
        <Cluster gap={2}>
          {gift.collectedCents > 0 ? (
            <Badge tone="success">{t('status.collected', { amount: money(gift.collectedCents) })}</Badge>
          ) : (
            <Badge>{t('status.notCollected')}</Badge>
          )}
          {cards.some((card) => !card.redeemed) && <Badge>{t('status.notRedeemed')}</Badge>}
          {gift.archived && <Badge>{t('status.archived')}</Badge>}
        </Cluster>
      </ProductRow>
      {balanceCents < 0 && <Muted>{t('negative.gift')}</Muted>}
      {balanceCents > offeredCents && <Muted>{t('negative.netted', { amount: money(balanceCents) })}</Muted>}
      {cards.map((card) => (
        <CardTicket
          key={card.id}
          registryId={registryId}
          card={card}
          virtualItemId={section === 'virtual' ? itemId : undefined}
        />
      ))}
    </li>
  );
}
