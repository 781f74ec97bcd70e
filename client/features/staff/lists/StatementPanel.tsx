import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListRecord } from '#shared/contracts/staff-desk';
import { useFormats } from '#client/lib/i18n/format';
import { Muted } from '#client/ui/Layout';
import { type Fact, Facts } from '../parts/Facts';
import { Panel } from '../parts/Panel';

const figures = ['paidCents', 'writtenOffCents', 'refundedCents', 'collectedCents', 'balanceCents'] as const;

export function StatementPanel({ record }: { record: ListRecord }): ReactNode {
  const { t } = useTranslation('staff');
  const { money, dayOf } = useFormats();
  const { withheldCents } = record.receiving.payout;
  const cards = record.cards.map((card): Fact => [
    t(card.isIssued ? 'statement.card' : 'statement.cardWaiting', { date: dayOf(card.collectedAt) }),
    money(card.amountCents),
  ]);
  return (
    <Panel title={t('statement.title')}>
      <Facts
        areSums
        facts={figures.map((figure): Fact => [t(`statement.${figure}`), money(record.statement[figure])])}
      />
      {withheldCents > 0 && <Muted>{t('statement.withheld', { amount: money(withheldCents) })}</Muted>}
      {cards.length > 0 && <Facts areSums facts={cards} />}
    </Panel>
  );
}
