import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ItemKind } from '#shared/vocabulary';
import { Badge } from '#client/ui/Badge';

/** Marks the gifts that are given as money. */
export function KindBadge({ kind }: { kind: ItemKind }): ReactNode {
  const { t } = useTranslation();
  return kind === 'product' ? null : <Badge tone="accent">{t(`gift.kind.${kind}`)}</Badge>;
}
