import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { PricedLine } from '#shared/contracts/cart';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { Cluster } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { changeLine, removeLine } from './edit-cart';

/** The nearest thing to this line that checkout would take, if there is one. */
function remedyFor(line: PricedLine): { quantity: number; amountCents?: number } | null {
  const { problem, takes, remaining, remainingCents, minCents } = line;
  if (problem === 'item_not_found' || problem === 'product_unavailable') return null;
  if (takes === 'units') return remaining ? { quantity: remaining } : null;
  const amountCents = problem === 'amount_too_small' ? minCents : remainingCents;
  return amountCents ? { quantity: 1, amountCents } : null;
}

export function LineProblem({ line, isStale }: { line: PricedLine; isStale: boolean }): ReactNode {
  const { t } = useTranslation(['cart', 'errors']);
  const { money } = useFormats();
  const { problem } = line;
  if (!problem) return null;

  const remedy = remedyFor(line);
  const amount = remedy?.amountCents ? money(remedy.amountCents) : null;

  const explain = (): string => {
    if (problem === 'product_unavailable' && isStale) return t('problem.unchecked');
    if (problem !== 'not_enough_left') return t(`problem.${problem}`, { amount });
    if (!remedy)
      return t(line.shortage ? `errors:shortage.${line.shortage}` : 'errors:problem.not_enough_left');
    const left = amount
      ? t('errors:amountLeft', { amount })
      : t('errors:unitsLeft', { count: remedy.quantity });
    return line.shortage === 'held' ? `${left} ${t('problem.restHeld')}` : left;
  };

  const actions = (
    <Cluster gap={2}>
      {remedy && (
        <Button onClick={() => changeLine(line, remedy)}>
          {t('problem.changeTo', { value: amount ?? remedy.quantity })}
        </Button>
      )}
      <Button variant={remedy ? 'quiet' : 'primary'} onClick={() => removeLine(line)}>
        {t('problem.remove')}
      </Button>
    </Cluster>
  );

  return (
    <Notice tone="warning" action={actions}>
      {explain()}
    </Notice>
  );
}
