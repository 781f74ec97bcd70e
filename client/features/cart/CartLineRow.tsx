import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { twinIn } from '#shared/cart-lines';
import type { PricedLine } from '#shared/contracts/cart';
import { limits } from '#shared/limits';
import { useFormats } from '#client/lib/i18n/format';
import { AmountDialog } from '#client/ui/AmountDialog';
import { Button } from '#client/ui/Button';
import { confirm } from '#client/ui/confirm';
import { Notice } from '#client/ui/Notice';
import { passFocusOn } from '#client/ui/pass-focus-on';
import { Stepper } from '#client/ui/Stepper';
import { LinePrice } from '#client/entities/cart/CartFigures';
import { useCart } from '#client/entities/cart/stored-cart';
import { ProductRow } from '#client/entities/product/ProductRow';
import styles from './CartPage.module.css';
import { changeLine, removeLine } from './edit-cart';
import { LineProblem } from './LineProblem';

function ChangeAmount({ line }: { line: PricedLine }): ReactNode {
  const { t } = useTranslation();
  const { roundMoney } = useFormats();
  const [isOpen, setOpen] = useState(false);
  const { minCents: min = limits.amountCents.min, remainingCents: max = limits.amountCents.max } = line;
  return (
    <>
      <Button variant="secondary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('amount.change')}
      </Button>
      {isOpen && (
        <AmountDialog
          title={line.name}
          label={t('amount.yours')}
          hint={t('amount.range', { min: roundMoney(min), max: roundMoney(max) })}
          action={t('action.save')}
          range={{ min, max }}
          initialCents={line.totalCents}
          onSubmit={(amountCents) => changeLine(line, { amountCents, quantity: 1 })}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}

export function CartLineRow({ line, isStale }: { line: PricedLine; isStale: boolean }): ReactNode {
  const { money } = useFormats();
  const { t } = useTranslation(['cart', 'common']);
  // The stored line is ahead of the priced one while a change is being priced.
  const stored = twinIn(useCart().lines, line);
  const name = line.name || t(line.problem === 'item_not_found' ? 'formerGift' : 'unnamed');
  if (!stored) return null;

  const remove = async (): Promise<void> => {
    const question = {
      title: t('common:areYouSure'),
      message: t('removeQuestion', { name }),
      action: t('remove'),
    };
    if (await confirm({ ...question, destructive: true })) removeLine(line);
  };

  const controls = (
    <>
      {line.takes === 'amount' && <ChangeAmount line={line} />}
      {line.takes === 'units' && line.remaining !== 1 && (
        <Stepper
          label={name}
          value={stored.quantity ?? 1}
          max={line.remaining}
          onChange={(quantity) => changeLine(line, { quantity })}
        />
      )}
      <Button
        variant="quiet"
        className={styles.remove}
        aria-label={`${t('remove')}: ${name}`}
        onClick={() => void remove()}
      >
        <Trash2 />
        <span>{t('remove')}</span>
      </Button>
    </>
  );

  return (
    <li ref={passFocusOn}>
      <ProductRow product={{ ...line, name }} controls={!line.problem && controls}>
        {line.name && <LinePrice line={line} />}
      </ProductRow>
      {line.previousPriceCents !== undefined && !line.problem && (
        <Notice tone="warning">
          {t('price.changed', { from: money(line.previousPriceCents), to: money(line.priceCents) })}
        </Notice>
      )}
      {stored.cutFrom && !line.problem && (
        <Notice tone="warning">
          {t('cut', {
            from: stored.amountCents ? money(stored.cutFrom) : stored.cutFrom,
            to: stored.amountCents ? money(stored.amountCents) : stored.quantity,
          })}
        </Notice>
      )}
      {line.isContested && <Notice tone="warning">{t('contested')}</Notice>}
      <LineProblem line={line} isStale={isStale} />
    </li>
  );
}
