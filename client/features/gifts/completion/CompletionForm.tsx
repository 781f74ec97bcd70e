import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { GiftCard, Payout } from '#shared/contracts/gift-cards';
import type { Completion, CompletionOffer } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { maxCartLines } from '#shared/limits';
import { sum } from '#shared/money';
import { isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { DialogForm } from '#client/ui/FormDialog';
import { Muted } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { thenRevalidate } from '#client/entities/receiving/api';
import { PickList, PickRow } from '../PickRow';
import { useDiscountText } from './use-discount-text';

interface Props {
  registry: Registry;
  payout: Payout;
  offer: CompletionOffer;
  cards: GiftCard[];
  itemId: string;
  onMade: (completion: Completion) => void;
  onClose: () => void;
}

export function CompletionForm({
  registry,
  payout,
  offer,
  cards,
  itemId,
  onMade,
  onClose,
}: Props): ReactNode {
  const { id, status } = registry;
  const { t } = useTranslation(['receiving', 'cards']);
  const { money } = useFormats();
  const discountText = useDiscountText(offer.discount);
  const [wanted, setWanted] = useState<Record<string, number>>({ [itemId]: 1 });
  // One gift should not spend a discount that is given once, nor end the group gifts of an open list.
  const [values, onChange] = useValues<Record<'useDiscount' | 'collectsAll' | 'useCards', boolean>>({
    useDiscount: itemId === '',
    collectsAll: status === 'closed',
    useCards: true,
  });
  const [hindrance, setHindrance] = useState<string>();
  const [showsAll, setShowsAll] = useState(false);

  const asked = offer.items.filter((item) => item.itemId === itemId);
  const others = offer.items.filter((item) => item.itemId !== itemId);
  const items = showsAll || asked.length === 0 ? [...asked, ...others] : asked;
  const quantityOf = (item: (typeof items)[number]): number =>
    Math.min(wanted[item.itemId] ?? 0, item.available);
  const ticked = items.filter((item) => quantityOf(item) > 0);
  const balanceCents = payout.collectableCents;
  const cardsCents = sum(cards, (card) => card.remainingCents ?? card.amountCents);
  const usesCards = values.useCards || cardsCents === 0;
  const givenCents = sum(ticked, (item) => item.collectableCents);
  const ownCents = usesCards ? Math.min(balanceCents, givenCents) : 0;
  const hasMoreMoney = usesCards && payout.emailConfirmed && balanceCents > ownCents;
  const collectsAll = hasMoreMoney && values.collectsAll;
  const payingCents = usesCards ? cardsCents + (collectsAll ? balanceCents : ownCents) : 0;
  const hasDiscount = offer.discount?.obstacle === null;

  const order = async (): Promise<void> => {
    if (ticked.length === 0) return setHindrance(t('tickOne'));
    if (ticked.length > maxCartLines) return setHindrance(t('complete.tooMany', { max: maxCartLines }));
    setHindrance(undefined);
    const lines = ticked.map((item) => ({ itemId: item.itemId, quantity: quantityOf(item) }));
    const body = {
      lines,
      useDiscount: hasDiscount && values.useDiscount,
      useCards: usesCards,
      collect: collectsAll ? 'all' : 'ordered',
      expectedCardsCents: payingCents,
    } as const;
    onMade(await thenRevalidate(request('POST /registries/{id}/completions', { params: { id }, body })));
  };
  const form = useForm({ values, onChange, errors: {}, onSubmit: order });
  const isMoneyInDoubt =
    payingCents > 0 && isProblem(form.error, 'store_unavailable', 'card_not_issued', 'card_refused');

  const hintOf = ({
    priceCents,
    fundedCents,
    discountedQuantity,
    available,
  }: (typeof items)[number]): string =>
    [
      money(priceCents),
      fundedCents > 0 && t('cards:given', { amount: money(fundedCents) }),
      hasDiscount &&
        discountedQuantity < available &&
        (discountedQuantity > 0 ? t('discount.onSome', { units: discountedQuantity }) : t('discount.onNone')),
    ]
      .filter(Boolean)
      .join(' · ');

  if (items.length === 0) return <p>{t('complete.nothing')}</p>;
  return (
    <DialogForm
      form={{ ...form, error: hindrance ?? form.error }}
      action={t('complete.action')}
      onClose={onClose}
      failure={{ text: hindrance, title: isMoneyInDoubt ? t('complete.moneySafe') : undefined }}
    >
      {itemId !== '' && asked.length === 0 && <Notice>{t('complete.itemGone')}</Notice>}
      <PickList>
        {items.map((item) => (
          <PickRow
            key={item.itemId}
            product={item}
            hint={hintOf(item)}
            quantity={quantityOf(item)}
            max={item.available}
            onChange={(quantity) => setWanted({ ...wanted, [item.itemId]: quantity })}
          />
        ))}
      </PickList>
      {items.length < offer.items.length && (
        <Button variant="quiet" onClick={() => setShowsAll(true)}>
          {t('complete.showOthers')}
        </Button>
      )}
      <div>
        {hasDiscount ? (
          <Checkbox {...form.bind('useDiscount')} label={t('discount.use')} hint={discountText} />
        ) : (
          discountText && <Muted>{discountText}</Muted>
        )}
        {cardsCents > 0 && (
          <Checkbox
            {...form.bind('useCards')}
            label={t('complete.useCards')}
            hint={t('complete.onCards', { amount: money(cardsCents) })}
          />
        )}
        {hasMoreMoney && (
          <Checkbox
            {...form.bind('collectsAll')}
            label={t('complete.collectAll', { amount: money(balanceCents) })}
            hint={t('complete.collectAllHint')}
          />
        )}
      </div>
      {ownCents > 0 && !collectsAll && (
        <Notice>{t('complete.collectsOwn', { amount: money(ownCents) })}</Notice>
      )}
      <div>
        <p aria-live="polite">
          <strong>
            {t('complete.total', {
              amount: money(sum(ticked, (item) => item.priceCents * quantityOf(item))),
            })}
          </strong>
        </p>
        {payingCents > 0 && <p>{t('complete.cardsPay', { amount: money(payingCents) })}</p>}
        <Muted>{t('complete.totalNote')}</Muted>
      </div>
    </DialogForm>
  );
}
