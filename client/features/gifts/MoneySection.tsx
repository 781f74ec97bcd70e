import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GiftCard, Payout } from '#shared/contracts/gift-cards';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Section } from '#client/ui/Section';
import { useGiftCards } from '#client/entities/gift/use-gift-cards';
import { CardCode } from '#client/entities/receiving/CardCode';
import { CollectButton } from '#client/entities/receiving/CollectButton';
import { PayoutNotes } from '#client/entities/receiving/PayoutNotes';
import styles from './GiftsPage.module.css';

function Card({ card: { code, amountCents, remainingCents, collectedAt } }: { card: GiftCard }): ReactNode {
  const { t } = useTranslation(['receiving', 'cards']);
  const { money, dayOf } = useFormats();
  return (
    <Stack gap={1} aria-live="polite">
      {code && (
        <strong>
          {remainingCents === null
            ? t('cards:card.remainingUnknown')
            : t('cards:card.remaining', { amount: money(remainingCents) })}
        </strong>
      )}
      <Muted>{t('money.card', { amount: money(amountCents), date: dayOf(collectedAt) })}</Muted>
      {code ? remainingCents !== 0 && <CardCode code={code} /> : <p>{t('cards:card.issuing')}</p>}
    </Stack>
  );
}

export function MoneySection({ registry, payout }: { registry: Registry; payout: Payout }): ReactNode {
  const { t } = useTranslation(['receiving', 'cards']);
  const { money } = useFormats();
  const { data, error } = useGiftCards(registry.id);
  const cards = (data?.items ?? [])
    .flatMap(({ cards }) => cards)
    .sort((a, b) => b.collectedAt.localeCompare(a.collectedAt));
  const owedCents = -(data?.statement.balanceCents ?? 0);
  const { collectableCents } = payout;

  return (
    <Section
      title={t('money.title')}
      aside={
        <ButtonLink variant="quiet" to={paths.ownerPage('giftCards', registry.id)}>
          {t('money.details')}
        </ButtonLink>
      }
    >
      <p className={styles.figure}>
        <strong>{money(collectableCents)}</strong> {t('money.toCollect')}
      </p>
      {collectableCents > 0 && (
        <Cluster>
          <CollectButton registryId={registry.id} amountCents={collectableCents} />
        </Cluster>
      )}
      <PayoutNotes payout={payout} isClosed={registry.status === 'closed'} />
      {owedCents > 0 && <Muted>{t('cards:negative.text', { amount: money(owedCents) })}</Muted>}
      {cards.map((card) => (
        <Card key={card.id} card={card} />
      ))}
      {cards.length === 0 && <Muted>{t('money.note')}</Muted>}
      {!data && <ErrorNotice error={error} />}
    </Section>
  );
}
