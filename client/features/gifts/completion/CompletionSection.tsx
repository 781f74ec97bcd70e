import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearchParams } from 'react-router-dom';
import type { Payout } from '#shared/contracts/gift-cards';
import type { Registry } from '#shared/contracts/registries';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { Cluster, Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { ProductRow, RowList } from '#client/entities/product/ProductRow';
import { useCompletionOffer } from '#client/entities/receiving/api';
import { completionParam } from '#client/entities/receiving/completion-path';
import { CompletionDialog } from './CompletionDialog';
import { useDiscountText } from './use-discount-text';

export function CompletionSection({ registry, payout }: { registry: Registry; payout: Payout }): ReactNode {
  const { t } = useTranslation(['receiving', 'cards']);
  const { money } = useFormats();
  const { data: offer, error } = useCompletionOffer(registry.id);
  const discountText = useDiscountText(offer?.discount);
  const [search, setSearch] = useSearchParams();
  // A link opens it by the address, and a button here without one.
  const [chosen, open] = useState<string | null>(null);
  const asked = chosen ?? search.get(completionParam);
  const funded = offer?.items.filter(({ isFunded }) => isFunded) ?? [];

  return (
    <>
      {!offer && <ErrorNotice title={`${t('complete.title')}:`} error={error} />}
      {offer && offer.items.length > 0 && (
        <Section title={t('complete.title')} note={[t('complete.note'), discountText].join(' ').trim()}>
          {funded.length > 0 && (
            <RowList>
              {funded.map((item) => (
                <li key={item.itemId}>
                  <ProductRow
                    product={item}
                    controls={
                      <Button aria-haspopup="dialog" onClick={() => open(item.itemId)}>
                        {t('cards:orderIt')}
                      </Button>
                    }
                  >
                    <Muted>{t('complete.funded', { amount: money(item.fundedCents) })}</Muted>
                  </ProductRow>
                </li>
              ))}
            </RowList>
          )}
          <Cluster>
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => open('')}>
              {t('complete.open')}
            </Button>
          </Cluster>
        </Section>
      )}
      {asked !== null && (
        <CompletionDialog
          registry={registry}
          payout={payout}
          itemId={asked}
          hasAddress={chosen === null}
          onClose={() => (chosen === null ? setSearch({}, { replace: true }) : open(null))}
        />
      )}
    </>
  );
}
