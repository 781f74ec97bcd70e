import { Lock } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Giving } from '#shared/contracts/giving';
import type { Registry } from '#shared/contracts/registries';
import { randomKey } from '#client/lib/api/random-key';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { useIsHydrated } from '#client/lib/served/served-page';
import { useServedForm } from '#client/lib/served/use-served-form';
import { useLeaving } from '#client/lib/routing/use-leaving';
import { Button } from '#client/ui/Button';
import { EmailField } from '#client/ui/EmailField';
import { SelectField } from '#client/ui/Field';
import { Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { isOpen, useCheckouts } from '#client/entities/cart/checkouts';
import { GiverFields } from '../GiverFields';
import { TurnNotice } from '../TurnNotice';
import { useWaitingLine } from '../use-waiting-line';
import { AmountChoice } from './AmountChoice';
import styles from './Give.module.css';
import { MoneyChoices } from './MoneyChoices';
import { Refusal } from './Refusal';
import { initialValues, validateGive } from './values';

/** The cart takes more. */
const mostUnits = 50;

/** The browser itself posts it, with or without a script, and the server answers with where to go on. */
export function GiveForm({ registry, giving }: { registry: Registry; giving: Giving }): ReactNode {
  const { t } = useTranslation(['give', 'cart', 'common']);
  const { gift, amounts, purposes, takesTransfers } = giving;
  const served = useServedForm();
  const element = useRef<HTMLFormElement>(null);
  const [key] = useState(() => served.values.key ?? randomKey());
  const [values, change] = useValues(initialValues(giving, served.values, useFormats().typedMoney));
  const [hasLeft, markLeft] = useLeaving();
  const errors = validateGive(giving, values);
  const form = useForm({
    values,
    onChange: change,
    errors,
    errorContexts: { amount: 'amount', otherAmount: 'amount' },
    wasSent: served.refusal !== null && !served.values.orderAction,
    onSubmit: () => {
      markLeft();
      element.current?.submit();
    },
  });

  const { turn, wait } = useWaitingLine();
  const { placeInLine, retryAfter } = (!served.values.orderAction && served.refusal?.problem) || {};
  useEffect(() => {
    if (placeInLine && retryAfter)
      void wait(placeInLine, retryAfter).then((isDue) => isDue && element.current?.submit());
  }, [placeInLine, retryAfter, wait]);
  const isHydrated = useIsHydrated();
  const countsDown = isHydrated && placeInLine !== undefined;

  const unfinished = useCheckouts().data?.items.find(isOpen);
  const isPromise = gift?.takes === 'promise';
  const goesToStore = !isPromise && values.way === 'store';
  // Without a script the button cannot follow the choice.
  const mayGoEitherWay = !isHydrated && !gift && takesTransfers && purposes.length > 0;
  const action = isPromise ? 'promise.action' : goesToStore ? 'cart:checkout' : 'transfer.action';
  const replacesAnother = goesToStore && unfinished && !served.caution;
  const units = amounts ? 1 : Math.min(gift?.available ?? 1, mostUnits);
  const isShipped = !amounts && gift?.type === 'Physical';

  return (
    <form ref={element} method="post" noValidate onSubmit={form.submit}>
      <input type="hidden" name="key" value={key} />
      <input type="hidden" name="cautioned" value={served.caution ?? served.values.cautioned ?? ''} />
      <input type="hidden" name="priceCents" value={gift?.priceCents ?? ''} />
      <Stack>
        {!countsDown && <Refusal hasFieldErrors={Object.values(errors).some(Boolean)} />}
        {amounts && <AmountChoice gift={gift} amounts={amounts} form={form} />}
        {units > 1 && (
          <SelectField {...form.bind('quantity')} label={t('common:quantity.label')}>
            {Array.from({ length: units }, (_, index) => (
              <option key={index}>{index + 1}</option>
            ))}
          </SelectField>
        )}
        {!gift && <MoneyChoices giving={giving} form={form} />}
        <GiverFields bind={form.bind} invitedAs={giving.invitedAs} />
        {isPromise && (
          <EmailField
            {...form.bind('giverEmail')}
            optional
            label={t('promise.email')}
            hint={t('promise.emailHint')}
          />
        )}
        {replacesAnother && <Notice tone="warning">{t('replaces')}</Notice>}
        <Button type="submit" size="large" busy={hasLeft || turn !== null}>
          {t(mayGoEitherWay ? 'continue' : action)}
        </Button>
        <TurnNotice turn={turn} />
        {goesToStore && !mayGoEitherWay && (
          <Muted className={styles.assurance}>
            <Lock />
            <span>
              {t('cart:paidAtStore')}{' '}
              {isShipped &&
                `${t(`cart:destination.${registry.delivery === 'address' ? 'owner' : 'store'}`)} ${t('cart:destination.cost')}`}
            </span>
          </Muted>
        )}
      </Stack>
    </form>
  );
}
