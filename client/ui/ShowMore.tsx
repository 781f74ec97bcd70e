import type { ReactNode } from 'react';
import type { Paging } from '#client/lib/api/use-pages';
import { Button } from './Button';
import { ErrorNotice } from './Notice';
import styles from './Pager.module.css';

/** Goes under a list that grows, once its first page is there. */
export function ShowMore({ of, label }: { of: Paging<unknown>; label: string }): ReactNode {
  return (
    <>
      {of.data && <ErrorNotice error={of.error} />}
      {of.hasMore && (
        <Button variant="secondary" className={styles.more} busy={of.isLoadingMore} onClick={of.loadMore}>
          {label}
        </Button>
      )}
    </>
  );
}
