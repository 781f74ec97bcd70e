import { type ReactNode, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductDetails } from '#shared/contracts/catalog';
import type { NewItem } from '#shared/contracts/items';
import { useForm, useValues } from '#client/lib/form/use-form';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Stepper } from '#client/ui/Stepper';
import { toast } from '#client/ui/toast';
import { changeItem } from '#client/entities/gift/listed/api';
import { ProductView } from '#client/entities/product/ProductView';
import type { Wish } from './add-address';
import { type Destination, startingQuantity, startsAsGroup } from './destination';
import { listedAs, listingsOf, optionsOfListed } from './listed';
import { ListedNotice } from './ListedNotice';
import { OptionField } from './OptionField';
import { choicesOf, firstAnswers, validateOption, variantOf } from './options';
import { RegistryButton } from './RegistryButton';
import { RegistryPicker } from './RegistryPicker';

interface Props {
  destination: Destination;
  product: ProductDetails;
  /** The product has gone where it was sent. */
  onTaken?: () => void;
  /** Shown above the price. */
  heading?: ReactNode;
  /** The shopper chose at the store, and the product is for a list even while the destination has none. */
  fromStore?: {
    wish: Wish;
    /** Shown above the button: which list, or what is needed for one. */
    where: ReactNode;
    /** The button's label while there is no list. */
    nextStep: string;
  };
  /** Shown below the buttons. */
  children?: ReactNode;
}

export function ProductForm({
  destination,
  product,
  onTaken,
  heading,
  fromStore,
  children,
}: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'common', 'errors']);
  const { registry, take } = destination;
  const { options } = product;
  const items = destination.replaced ? [] : destination.items;
  const [firstListed] = listingsOf(items, product.id);
  const [answers, setAnswers] = useValues(
    firstAnswers(options, fromStore ? fromStore.wish.options : firstListed && optionsOfListed(firstListed)),
  );
  const listed = listedAs(items, { productId: product.id, options: choicesOf(options, answers) });
  // From the store the shopper asked for so many more; in the catalogue the form edits what is listed.
  const edited = fromStore ? undefined : listed;
  const [wantedQuantity, setQuantity] = useState(fromStore?.wish.quantity ?? undefined);
  const quantity = wantedQuantity ?? edited?.quantity ?? startingQuantity(destination);
  const [wantsGroup, setGroup] = useState<boolean>();
  const [toList, setToList] = useState<NewItem | null>(null);
  const isBuying = useRef(false);

  const isForList = Boolean(registry ?? fromStore);
  const canChooseKind = !listed || edited?.canBecome !== undefined;
  const isGroup =
    (canChooseKind ? wantsGroup : undefined) ?? listed?.isGroupGifting ?? startsAsGroup(destination, product);
  const variant = variantOf(product, answers);
  const shown = variant ?? product;
  const variantOptions = options.filter((option) => option.isVariantOption);
  const isNoSuchVariant =
    !variant && variantOptions.length > 0 && variantOptions.every(({ id }) => answers[id]);
  // From the first answers, or the notice would go while the shopper types, and move the field.
  const [missing] = useState(() =>
    options.filter((option) => option.type !== 'unsupported' && validateOption(option, answers)),
  );

  const form = useForm({
    values: answers,
    onChange: setAnswers,
    errors: Object.fromEntries(options.map((option) => [option.id, validateOption(option, answers)])),
    errorContexts: Object.fromEntries(
      options.map(({ id, type }) => [id, type === 'choice' ? 'choice' : undefined]),
    ),
    onSubmit: async () => {
      if (registry && edited) {
        const kind = isGroup === edited.isGroupGifting ? undefined : edited.canBecome;
        await changeItem(registry.id, edited.id, { quantity: wantedQuantity, kind });
        toast(t('changed', { name: product.name }));
        return onTaken?.();
      }
      const choice: NewItem = {
        kind: product.isVirtual ? 'virtual' : isGroup ? 'group' : 'product',
        productId: product.id,
        variantId: variant?.id,
        options: choicesOf(options, answers),
        quantity,
      };
      if (!isForList && !isBuying.current) setToList(choice);
      else if (await take(product, choice)) onTaken?.();
    },
  });

  return (
    <ProductView picture={variant?.image ?? product.primaryImage} description={product.description}>
      {heading}
      <div aria-live="polite">
        {product.brandName && <Muted>{product.brandName}</Muted>}
        <Money
          large
          cents={shown.priceCents}
          regularCents={shown.regularPriceCents}
          isFrom={!variant && product.maxPriceCents > product.priceCents}
        />
      </div>
      <form noValidate onSubmit={form.submit}>
        <Stack>
          {fromStore && missing.length > 0 && (
            <Notice>
              {t('fromStore.missing', { names: missing.map(({ displayName }) => displayName).join(', ') })}
            </Notice>
          )}
          {options.map((option) => (
            <OptionField key={option.id} option={option} binding={form.bind(String(option.id))} />
          ))}
          {isNoSuchVariant && <Notice tone="warning">{t('errors:field.no_such_variant')}</Notice>}
          {!shown.inStock && (
            <Notice tone="warning">{t(isForList ? 'outOfStock' : 'common:gift.outOfStock')}</Notice>
          )}
          {fromStore?.wish.quantity === null && <Notice tone="warning">{t('fromStore.badQuantity')}</Notice>}
          {listed && <ListedNotice item={listed} effect={edited ? 'changes' : 'raises'} />}
          <Cluster gap={4}>
            <Stepper
              label={t('quantityWanted')}
              value={quantity}
              min={Math.max(1, edited?.purchased ?? 0)}
              onChange={setQuantity}
            />
            <Muted aria-hidden>{t('quantityWanted')}</Muted>
          </Cluster>
          {fromStore?.where}
          {registry && product.isVirtual && <Notice>{t('virtualNote')}</Notice>}
          {registry && !product.isVirtual && canChooseKind && (
            <Checkbox
              name="group"
              value={isGroup}
              onChange={setGroup}
              label={t('group.label')}
              hint={t('group.hint')}
            />
          )}
          <ErrorNotice error={form.error} />
          {isForList ? (
            <Button type="submit" size="large" busy={form.busy}>
              {registry
                ? t(edited ? 'common:action.save' : destination.replaced ? 'takeInstead' : 'addToList')
                : fromStore?.nextStep}
            </Button>
          ) : (
            <Stack gap={2}>
              <RegistryButton onClick={() => (isBuying.current = false)} />
              <Button
                type="submit"
                size="large"
                variant="secondary"
                busy={form.busy}
                disabled={!shown.inStock}
                onClick={() => (isBuying.current = true)}
              >
                {t('shop.buyForMyself')}
              </Button>
            </Stack>
          )}
        </Stack>
      </form>
      {children}
      {toList && (
        <RegistryPicker product={product} choice={toList} onClose={() => setToList(null)} onDone={onTaken} />
      )}
    </ProductView>
  );
}
