import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { limits } from '#shared/limits';
import { paths } from '#shared/paths';
import { useAmount } from '#client/lib/form/use-amount';
import { useSubmission } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { AmountField } from '#client/ui/AmountField';
import { ButtonLink } from '#client/ui/Button';
import { Chip } from '#client/ui/Chip';
import { Dialog } from '#client/ui/Dialog';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { SimpleForm } from '#client/ui/SimpleForm';
import { Stepper } from '#client/ui/Stepper';
import { OutsideLink } from '#client/entities/gift/OutsideLink';
import { MostWanted, OwnerNote } from '#client/entities/gift/OwnerMarks';
import { useProduct } from '#client/entities/product/api';
import { SelectedOptions } from '#client/entities/product/ProductRow';
import { ProductView } from '#client/entities/product/ProductView';
import { presetsBeside } from './amounts';
import styles from './GiftDialog.module.css';
import { GiftFacts, Unavailable } from './GiftFacts';
import type { Giving, Portion } from './use-giving';

interface GiftDialogProps {
  item: Item;
  giving: Giving;
  idOrSlug: string;
  onClose: () => void;
}

type GiveFormProps = GiftDialogProps & { portion: () => Portion | null; children: ReactNode };

function GiveForm({ item, giving, onClose, portion, children }: GiveFormProps): ReactNode {
  const { t } = useTranslation('registry');
  const form = useSubmission(async () => {
    const chosen = portion();
    if (chosen && (await giving.give(item, chosen))) onClose();
  });

  return (
    <SimpleForm form={form} variant="secondary" size="large" action={t('addToCart')}>
      {children}
    </SimpleForm>
  );
}

function InCart(): ReactNode {
  const { t } = useTranslation('registry');
  return (
    <ButtonLink variant="secondary" size="large" to={paths.cart}>
      {t('inCart')}
    </ButtonLink>
  );
}

function UnitsForm(props: GiftDialogProps): ReactNode {
  const { item, giving } = props;
  const { t } = useTranslation(['registry', 'common']);
  const [wanted, setWanted] = useState(1);
  const most = item.available - (giving.lineOf(item)?.quantity ?? 0);
  const quantity = Math.min(wanted, most);

  if (most <= 0) return <InCart />;
  return (
    <GiveForm {...props} portion={() => ({ quantity })}>
      {most > 1 && (
        <Stepper label={t('common:quantity.label')} value={quantity} max={most} onChange={setWanted} />
      )}
    </GiveForm>
  );
}

function MoneyForm(props: GiftDialogProps): ReactNode {
  const { item, giving } = props;
  const { t } = useTranslation(['gift', 'common']);
  const { money, roundMoney } = useFormats();
  const inCartCents = giving.lineOf(item)?.amountCents ?? 0;
  const max = (item.maxCents ?? limits.amountCents.max) - inCartCents;
  const min = Math.min(item.minCents ?? limits.amountCents.min, max);
  const shareCents = item.shareCents && item.shareCents <= max ? item.shareCents : undefined;
  const amount = useAmount({ min, max }, shareCents ?? (item.isOpenEnded ? item.priceCents : undefined));
  const offered = [...new Set([...(shareCents ? [shareCents] : []), ...presetsBeside(item, inCartCents)])];
  if (max <= 0) return <InCart />;

  const labelOf = (cents: number): string => {
    if (cents === shareCents) return t('share', { amount: roundMoney(cents) });
    return cents + inCartCents === item.roomCents
      ? t('rest', { amount: roundMoney(cents) })
      : roundMoney(cents);
  };
  const portion = (): Portion | null => {
    const amountCents = amount.check();
    return amountCents === null ? null : { amountCents };
  };

  return (
    <GiveForm {...props} portion={portion}>
      {inCartCents > 0 && <Notice>{t('amountInCart', { amount: money(inCartCents) })}</Notice>}
      <Cluster gap={2} role="group" aria-label={t('amounts')}>
        {offered.map((cents) => (
          <Chip key={cents} pressed={cents === amount.cents} onClick={() => amount.choose(cents)}>
            {labelOf(cents)}
          </Chip>
        ))}
      </Cluster>
      <AmountField
        amount={amount}
        label={t('common:amount.yours')}
        hint={t('common:amount.range', { min: roundMoney(min), max: roundMoney(max) })}
      />
    </GiveForm>
  );
}

const forms = { units: UnitsForm, amount: MoneyForm, promise: null };

export default function GiftDialog(props: GiftDialogProps): ReactNode {
  const { item, idOrSlug, onClose } = props;
  const { availability } = item;
  const { t } = useTranslation(['registry', 'gift', 'cart']);
  const { money } = useFormats();
  const heldCents = availability === 'open' && item.targetCents ? (item.heldCents ?? 0) : 0;
  // The description is a bonus: the gift can be given without it.
  const { data: product } = useProduct(
    item.isOpenEnded || item.hide || !item.productId ? null : item.productId,
  );
  const Form = forms[item.takes];

  return (
    <Dialog hasAddress shape="wide" title={item.name} onClose={onClose}>
      <ProductView picture={item.primaryImage} description={product?.description}>
        <Stack gap={2}>
          {item.takes === 'units' && item.brandName && <Muted>{item.brandName}</Muted>}
          <SelectedOptions options={item.selectedOptions} />
          <MostWanted item={item} />
          <OwnerNote item={item} />
          {!Form && <OutsideLink url={item.url} />}
          <GiftFacts item={item} large />
          {heldCents > 0 && <Muted>{t('cart:hold.money', { amount: money(heldCents) })}</Muted>}
        </Stack>
        {availability === 'open' ? (
          <>
            <ButtonLink reloadDocument size="large" to={paths.give(idOrSlug, item.id)}>
              {t(Form ? 'giveNow' : 'bring')}
            </ButtonLink>
            <Muted>{t(`gift:how.${item.kind}`)}</Muted>
            {Form && <Muted className={styles.orCart}>{t('gift:orCart')}</Muted>}
            {Form && <Form {...props} />}
          </>
        ) : (
          <Unavailable availability={availability} />
        )}
        {availability === 'held' && <Muted>{t('gift:heldNote')}</Muted>}
      </ProductView>
    </Dialog>
  );
}
