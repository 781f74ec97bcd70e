import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Product, ProductDetails } from '#shared/contracts/catalog';
import { isProblem } from '../../lib/api/api-error';
import { useProduct } from '../../lib/api/catalog';
import { useForm, useValues } from '../../lib/use-form';
import { Button } from '../../ui/Button';
import { Checkbox } from '../../ui/Choices';
import { Dialog } from '../../ui/Dialog';
import { Cluster, Muted, Stack } from '../../ui/Layout';
import { Money } from '../../ui/Money';
import { ErrorNotice, Notice } from '../../ui/Notice';
import { Pending } from '../../ui/Pending';
import { ProductView } from '../../ui/ProductView';
import { Stepper } from '../../ui/Stepper';
import type { Destination } from './destination';
import { OptionField } from './OptionField';
import { choicesOf, defaultAnswers, faultOf, variantOf } from './options';

interface Props {
  destination: Destination;
  onClose: () => void;
}

function ProductForm({ destination, product, onClose }: Props & { product: ProductDetails }): ReactNode {
  const { t } = useTranslation(['catalog', 'common', 'errors']);
  const { registry, take } = destination;
  const { options } = product;
  const [answers, setAnswers] = useValues(defaultAnswers(options));
  const [quantity, setQuantity] = useState(1);
  const [isGroup, setGroup] = useState(registry?.type === 'group-activity');

  const variant = variantOf(product, answers);
  const shown = variant ?? product;
  const variantOptions = options.filter((option) => option.isVariantOption);
  const isNoSuchVariant =
    !variant && variantOptions.length > 0 && variantOptions.every(({ id }) => answers[id]);

  const form = useForm({
    values: answers,
    onChange: setAnswers,
    faults: Object.fromEntries(options.map((option) => [option.id, faultOf(option, answers)])),
    wording: Object.fromEntries(
      options.map(({ id, type }) => [id, type === 'choice' ? 'choice' : undefined]),
    ),
    onSubmit: async () => {
      const isTaken = await take(product, {
        kind: product.isVirtual ? 'virtual' : isGroup ? 'group' : 'product',
        productId: product.id,
        variantId: variant?.id,
        options: choicesOf(options, answers),
        quantity,
      });
      if (isTaken) onClose();
    },
  });

  return (
    <ProductView picture={variant?.image ?? product.primaryImage} description={product.description}>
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
          {options.map((option) => (
            <OptionField key={option.id} option={option} binding={form.bind(String(option.id))} />
          ))}
          {isNoSuchVariant && <Notice tone="warning">{t('errors:field.no_such_variant')}</Notice>}
          {!shown.inStock && (
            <Notice tone="warning">{t(registry ? 'outOfStock' : 'common:gift.outOfStock')}</Notice>
          )}
          <Cluster gap={4}>
            <Stepper label={t('quantityWanted')} value={quantity} onChange={setQuantity} />
            <Muted aria-hidden>{t('quantityWanted')}</Muted>
          </Cluster>
          {registry && product.isVirtual && <Notice>{t('virtualNote')}</Notice>}
          {registry && !product.isVirtual && (
            <Checkbox
              name="group"
              value={isGroup}
              onChange={setGroup}
              label={t('group.label')}
              hint={t('group.hint')}
            />
          )}
          <ErrorNotice error={form.error} />
          <Button type="submit" size="large" busy={form.busy} disabled={!registry && !shown.inStock}>
            {t(registry ? 'addToList' : 'shop.buyForMyself')}
          </Button>
        </Stack>
      </form>
    </ProductView>
  );
}

interface DialogProps extends Props {
  productId: number;
  /** What the grid knows of it, shown while the rest loads. */
  preview: Product | undefined;
}

export function ProductDialog({ destination, productId, preview, onClose }: DialogProps): ReactNode {
  const { t } = useTranslation(['common', 'errors']);
  const read = useProduct(productId);
  if (isProblem(read.error, 'product_not_found')) {
    return (
      <Dialog title={t('errors:problem.product_unavailable')} onClose={onClose}>
        <p>{t('errors:problem.product_not_found')}</p>
      </Dialog>
    );
  }
  return (
    <Dialog shape="wide" title={(read.data ?? preview)?.name ?? t('state.loading')} onClose={onClose}>
      {read.data ? (
        <ProductForm destination={destination} product={read.data} onClose={onClose} />
      ) : (
        <ProductView picture={preview?.primaryImage ?? null} description={undefined}>
          <Pending read={read} height="4rem" count={4} />
        </ProductView>
      )}
    </Dialog>
  );
}
