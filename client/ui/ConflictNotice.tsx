import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Conflict } from '#client/lib/form/use-edit';
import { Button } from './Button';
import styles from './ConflictNotice.module.css';
import { Notice } from './Notice';

export interface FieldReading {
  label: string;
  value: string | number | boolean | null | undefined;
}

interface ConflictNoticeProps<Thing, Fields> {
  conflict: Conflict<Thing, Fields> | undefined;
  read: (thing: Thing, field: keyof Fields) => FieldReading;
}

function reveal(notice: HTMLElement | null): void {
  notice?.focus({ preventScroll: true });
  notice?.scrollIntoView({ block: 'center' });
}

/** Says what the other owner saved in the fields that this form is about to overwrite. */
export function ConflictNotice<Thing, Fields>({
  conflict,
  read,
}: ConflictNoticeProps<Thing, Fields>): ReactNode {
  const { t } = useTranslation('owner');
  if (!conflict) return null;
  const textOf = ({ value }: FieldReading): string | number =>
    typeof value === 'boolean' ? t(value ? 'yes' : 'no') : (value ?? t('conflict.empty'));
  const readings = conflict.fields.map((field) => read(conflict.theirs, field));

  const details = (
    <>
      <dl className={styles.theirs}>
        {readings.map((reading) => (
          <div key={reading.label}>
            <dt>{reading.label}</dt>
            <dd>{textOf(reading)}</dd>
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
