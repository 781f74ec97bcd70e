import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { IconButton } from '#client/ui/Button';
import styles from './Pager.module.css';

type Turn = (() => void) | null;

interface PagerProps {
  page: number;
  previous: Turn;
  next: Turn;
  /** Reading goes on from the top of this. */
  list: RefObject<HTMLElement | null>;
}

/** Nothing while there is only one page. */
export function Pager({ page, previous, next, list }: PagerProps): ReactNode {
  const { t } = useTranslation('guests');
  if (!previous && !next) return null;
  const turn = (go: Turn): void => {
    if (!go) return;
    go();
    list.current?.focus({ preventScroll: true });
    list.current?.scrollIntoView();
  };
  return (
    <div className={styles.pager}>
      <IconButton
        icon={ChevronLeft}
        label={t('pager.previous')}
        aria-disabled={!previous}
        onClick={() => turn(previous)}
      />
      {t('pager.page', { page })}
      <IconButton
        icon={ChevronRight}
        label={t('pager.next')}
        aria-disabled={!next}
        onClick={() => turn(next)}
      />
    </div>
  );
}
