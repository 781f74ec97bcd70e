import { CreditCard } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useFormats } from '#client/lib/i18n/format';
import { ButtonLink } from '#client/ui/Button';
import { Card, Cluster, Muted } from '#client/ui/Layout';
import { Money } from '#client/ui/Money';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { Section } from '#client/ui/Section';
import { EmptyState } from '#client/ui/States';
import { useGiftCards } from '#client/entities/gift/use-gift-cards';
import { RowList } from '#client/entities/product/ProductRow';
import { CollectButton } from '#client/entities/receiving/CollectButton';
import { PayoutNotes } from '#client/entities/receiving/PayoutNotes';
import { CardTicket } from './CardTicket';
import { MoneyGiftRow } from './MoneyGiftRow';
import { sectionOf, sections } from './sections';
import { StatementSection } from './StatementSection';

export default function GiftCardsPage({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['cards', 'owner']);
  const { money } = useFormats();
  const read = useGiftCards(registry.id);
  if (!read.data) return <Pending read={read} height="10rem" count={3} />;
  const { items, statement, payout } = read.data;
  const isClosed = registry.status === 'closed';
  const listCards = items.flatMap(({ cards }) => cards).filter((card) => card.isForWholeList);

  if (items.length === 0) {
    return (
      <Card>
        <EmptyState icon={CreditCard} title={t('noCards')} text={isClosed ? undefined : t('emptyText')}>
          {!isClosed && <ButtonLink to={paths.addProducts(registry.id)}>{t('owner:addGifts')}</ButtonLink>}
        </EmptyState>
      </Card>
    );
  }
  return (
    <>
      <Muted>{t('lead')}</Muted>
      {statement.balanceCents < 0 && (
        <Notice tone="warning" title={t('negative.title')}>
          {t('negative.text', { amount: money(-statement.balanceCents) })}
        </Notice>
      )}
      <PayoutNotes payout={payout} isClosed={isClosed} />
      {(payout.collectableCents > 0 || listCards.length > 0) && (
        <Section title={t('whole.title')} note={t('whole.note')}>
          {payout.collectableCents > 0 && (
            <Cluster gap={4}>
              <Money large cents={payout.collectableCents} />
              <CollectButton registryId={registry.id} amountCents={payout.collectableCents} />
            </Cluster>
          )}
          {listCards.map((card) => (
            <CardTicket key={card.id} registryId={registry.id} card={card} />
          ))}
        </Section>
      )}
      {sections.map((section) => {
        const gifts = items.filter((gift) => sectionOf[gift.kind] === section);
        if (section === 'exchanges' && gifts.length === 0) return null;
        return (
          <Section
            key={section}
            title={t(`group.${section}`)}
            note={gifts.length === 0 ? t('noCards') : undefined}
          >
            {gifts.length > 0 && (
              <RowList>
                {gifts.map((gift) => (
                  <MoneyGiftRow key={gift.itemId} registryId={registry.id} gift={gift} />
                ))}
              </RowList>
            )}
          </Section>
        );
      })}
      <StatementSection statement={statement} />
    </>
  );
}
