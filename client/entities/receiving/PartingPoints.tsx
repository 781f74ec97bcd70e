import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Payout } from '#shared/contracts/gift-cards';
import { daysContactIsKept } from '#shared/limits';
import { useFormats } from '#client/lib/i18n/format';
import { Points } from '#client/ui/Points';

interface Props {
  /** Until these are known, the sentences say what would happen to anything that there is. */
  figures?: { undeliveredUnits: number; balanceCents: number; withheldCents: number; pendingOrders: number };
  /** Given when it is one list that goes. */
  payout?: Payout;
  before: string[];
  after?: string[];
}

/** What deleting a list or an account does with gifts and money. */
export function PartingPoints({ figures, payout, before, after = [] }: Props): ReactNode {
  const { t } = useTranslation(['receiving', 'cards']);
  const { money } = useFormats();
  const outcomes = figures
    ? [
        figures.undeliveredUnits > 0 && t('parting.goods', { count: figures.undeliveredUnits }),
        figures.balanceCents > 0 &&
          t(payout ? 'parting.moneyOfList' : 'parting.money', { amount: money(figures.balanceCents) }),
        figures.withheldCents > 0 && t('parting.withheld', { amount: money(figures.withheldCents) }),
        figures.balanceCents > 0 && payout?.emailConfirmed === false && t('cards:payout.unconfirmed'),
        figures.pendingOrders > 0 && t('pendingOrders', { count: figures.pendingOrders }),
      ]
    : [t('parting.anything')];
  return (
    <Points points={[...before, ...outcomes, t('parting.kept', { days: daysContactIsKept }), ...after]} />
  );
}
