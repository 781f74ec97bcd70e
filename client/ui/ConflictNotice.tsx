import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '#client/lib/form/use-edit';
import { Button } from './Button';
import styles from './ConflictNotice.module.css';
import { Notice } from './Notice';

export interface FieldSummary {
  label: string;
  value: string | number | boolean | null | undefined;
}

interface ConflictNoticeProps<Resource, Fields> {
  conflict: Conflict<Resource, Fields> | undefined;
  read: (resource: Resource, field: keyof Fields) => FieldSummary;
}

function reveal(notice: HTMLElement | null): void {
  notice?.focus({ preventScroll: true });
  notice?.scrollIntoView({ block: 'center' });
}

/** Says what the other owner saved in the fields that this form is about to overwrite. */
export function ConflictNotice<Resource, Fields>({
  conflict,
  read,
}: ConflictNoticeProps<Resource, Fields>): ReactNode {
  const { t } = useTranslation('owner');
  if (!conflict) return null;
  const textOf = ({ value }: FieldSummary): string | number =>
    typeof value === 'boolean' ? t(value ? 'yes' : 'no') : (value ?? t('conflict.empty'));
  const summaries = conflict.fields.map((field) => read(conflict.theirs, field));

  const details = (
    <>
      <dl className={styles.theirs}>
        {summaries.map((summary) => (
          <div key={summary.label}>
            <dt>{summary.label}</dt>
            <dd>{textOf(summary)}</dd>
          </div>
        ))}
      </dl>
      <Button variant="secondary" onClick={conflict.keepTheirs}>
        {t('conflict.keepTheirs')}
      </Button>
    </>
  );
  return (
    <div ref={reveal} tabIndex={-1} role="alert">
      <Notice tone="warning" title={t('conflict.title')} action={details}>
        {t('conflict.text')}
      </Notice>
    </div>
  );
}
