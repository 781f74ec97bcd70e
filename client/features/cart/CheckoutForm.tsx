import { Lock, Truck } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { PricedCart } from '#shared/contracts/cart';
import { holdMinutes } from '#shared/limits';
import { useForm } from '#client/lib/form/use-form';
import { Button } from '#client/ui/Button';
import { Card, Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { CartSubtotal } from '#client/entities/cart/CartFigures';
import { isOpen, useCheckouts } from '#client/entities/cart/checkouts';
import { currentCart, updateCart, useCart } from '#client/entities/cart/stored-cart';
import styles from './CartPage.module.css';
import { startCheckout } from './checkout';
import { EarlierOrderNotice } from './EarlierOrderNotice';
import { type Giver, GiverFields, validateGiver } from './GiverFields';
import { TurnNotice } from './TurnNotice';
import type { HandOver } from './use-hand-over';

export function CheckoutForm({ cart, handOver }: { cart: PricedCart; handOver: HandOver }): ReactNode {
  const { t } = useTranslation('cart');
  const { giverName, wishes } = useCart();
  const checkouts = useCheckouts().data?.items ?? [];
  const isGift = cart.registryId !== null;
  const hasProblems = cart.lines.some((line) => line.problem);
  const hasMoney = cart.lines.some((line) => line.takes === 'amount');
  const canRunOut = isGift && cart.lines.some((line) => !line.isOpenEnded);
  const { invitedAs } = cart;
  const [asInvited, setAsInvited] = useState(true);
  useEffect(() => {
    if (invitedAs && !currentCart().giverName) updateCart({ giverName: invitedAs });
  }, [invitedAs]);
  const values = { giverName, wishes, asInvited };
  const form = useForm<Giver>({
    values,
    onChange: ({ asInvited: ticked, ...typed }) =>
      ticked === undefined ? updateCart(typed) : setAsInvited(ticked),
    errors: isGift ? validateGiver(values) : {},
    onSubmit: () =>
      handOver.leave(cart.lines, () => startCheckout(cart, asInvited, checkouts.find(isOpen)?.id)),
  });

  return (
    <Card>
      <form noValidate onSubmit={form.submit}>
        <Stack>
          <h2 className={styles.cardTitle}>{t(isGift ? 'card.title' : 'summary')}</h2>
          {isGift && <GiverFields bind={form.bind} invitedAs={invitedAs} />}
          <CartSubtotal cart={cart} />
          <Muted className={styles.assurance}>
            <Truck />
            <span>
              {cart.destination && `${t(`destination.${cart.destination}`)} ${t('destination.cost')} `}
              {hasMoney && `${t('destination.credit')} `}
              {!cart.destination && t('destination.none')}
            </span>
          </Muted>
          <EarlierOrderNotice checkouts={checkouts} />
          {hasProblems && <Notice tone="warning">{t('fixFirst')}</Notice>}
          <Button
            type="submit"
            size="large"
            busy={handOver.isLeaving}
            disabled={hasProblems || cart.registryClosed}
          >
            {t('checkout')}
          </Button>
          <TurnNotice turn={handOver.turn} />
          <Muted className={styles.assurance}>
            <Lock />
            <span>
              {t('paidAtStore')} {canRunOut && t('held', { minutes: holdMinutes })}
            </span>
          </Muted>
        </Stack>
      </form>
    </Card>
  );
}
