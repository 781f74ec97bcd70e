import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation, useNavigate } from 'react-router-dom';
import { type LinkState, readLinkState } from '#client/lib/routing/link-state';
import { IconButton } from './Button';
import styles from './Pager.module.css';

export interface Trail {
  /** That of the page on show. */
  cursor: string | undefined;
  cursors: string[];
  follow: (cursors: string[]) => void;
}

/** Where a table's reader has got to. It outlives a reload and Back, and starts anew under another `filter`. */
export function useTrail(table = 'main', filter = ''): Trail {
  const { search, ...location } = useLocation();
  const navigate = useNavigate();
  const { pages } = readLinkState(location.state);
  const cursors = pages?.[table]?.filter === filter ? pages[table].cursors : [];
  const follow = (next: string[]): void => {
    const state: LinkState = { pages: { ...pages, [table]: { filter, cursors: next } } };
    void navigate({ search }, { replace: true, state });
  };
  return { cursor: cursors.at(-1), cursors, follow };
}

interface PagerProps {
  trail: Omit<Trail, 'cursor'>;
  nextCursor: string | null | undefined;
  /** Reading goes on from the top of this, or else of what holds the pager. */
  list?: RefObject<HTMLElement | null>;
}

/** For a table, one page at a time. Nothing while there is only one. */
export function Pager({ trail: { cursors, follow }, nextCursor, list }: PagerProps): ReactNode {
  const { t } = useTranslation();
  if (cursors.length === 0 && !nextCursor) return null;
  const turn = (icon: typeof ChevronLeft, label: string, to: string[] | null): ReactNode => (
    <IconButton
      icon={icon}
      label={label}
      aria-disabled={!to}
      onClick={({ currentTarget }) => {
        if (!to) return;
        follow(to);
        list?.current?.focus({ preventScroll: true });
        (list?.current ?? currentTarget.closest('section, main'))?.scrollIntoView();
      }}
    />
  );
  return (
    <div className={styles.pager}>
      {turn(ChevronLeft, t('pager.previous'), cursors.length > 0 ? cursors.slice(0, -1) : null)}
      {t('pager.page', { page: cursors.length + 1 })}
      {/* The old page stays on screen while the next one loads, and its cursor must not be followed twice. */}
      {turn(ChevronRight, t('pager.next'), nextCursor ? [...new Set([...cursors, nextCursor])] : null)}
    </div>
  );
}
