import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemKind } from '#shared/vocabulary';
import { Badge } from '#client/ui/Badge';
import { kindViews } from './kind-views';

/** Marks the gifts that are not simply bought. */
export function KindBadge({ kind }: { kind: ItemKind }): ReactNode {
  const { t } = useTranslation();
  const { badge } = kindViews[kind];
  return badge && <Badge tone="accent">{t(`gift.kind.${badge}`)}</Badge>;
}
