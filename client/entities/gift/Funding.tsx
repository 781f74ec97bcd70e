import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useFormats } from '#client/lib/i18n/format';
import { Muted, Stack } from '#client/ui/Layout';
import { ProgressBar } from '#client/ui/ProgressBar';

/** How far a money gift has come. Nothing for a gift without a target. */
export function Funding({
  item,
}: {
  item: Pick<Item, 'targetCents' | 'fundedCents' | 'heldCents'>;
}): ReactNode {
  const { t } = useTranslation();
  const { money } = useFormats();
  const { targetCents, fundedCents = 0, heldCents } = item;
  if (!targetCents) return null;
  const text = t('gift.funded', { funded: money(fundedCents), target: money(targetCents) });
  return (
    <Stack gap={1}>
      <ProgressBar label={text} value={fundedCents} pending={heldCents} max={targetCents} />
      <Muted>{text}</Muted>
    </Stack>
  );
}
