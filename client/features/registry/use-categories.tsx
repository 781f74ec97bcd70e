import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import { useIsHydrated } from '#client/lib/served/served-page';
import { Chip, ChipLink, ChipRow } from '#client/ui/Chip';
import { isTaken } from './GiftTile';

/**
 * Browsing a long list. The chips filter it. Until scripts run they lead to each category's first gift, so a
 * category's gifts stand together, between the most wanted and the taken ones.
 */
export function useCategories(items: Item[]): { chips: ReactNode; shown: Item[] } {
  const { t } = useTranslation('registry');
  const isHydrated = useIsHydrated();
  const [chosen, choose] = useState<string>();

  const nameOf = (item: Item): string =>
    item.topCategory ?? t(item.isOpenEnded ? 'categories.money' : 'categories.other');
  const names = [...new Set(items.map(nameOf))];
  if (names.length < 2 || !items.some((item) => item.topCategory)) return { chips: null, shown: items };

  const placeOf = (item: Item): number =>
    isTaken(item) ? names.length : item.mostWanted ? -1 : names.indexOf(nameOf(item));
  const ordered = [...items].sort((one, other) => placeOf(one) - placeOf(other));
  const giftsIn = (name?: string): Item[] => ordered.filter((item) => !name || nameOf(item) === name);
  const current = names.find((name) => name === chosen);

  const chipOf = (name: string | undefined, index: number): ReactNode => {
    const label = name ?? t('categories.all');
    if (isHydrated)
      return (
        <Chip key={label} pressed={name === current} onClick={() => choose(name)}>
          {label}
        </Chip>
      );
    const first = ordered.find((item) => placeOf(item) === index - 1) ?? giftsIn(name)[0];
    return (
      <ChipLink key={label} href={`#gift-${first?.id}`}>
        {label}
      </ChipLink>
    );
  };
  return {
    chips: <ChipRow label={t('categories.label')}>{[undefined, ...names].map(chipOf)}</ChipRow>,
    shown: giftsIn(current),
  };
}
