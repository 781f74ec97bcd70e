import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedRow } from '#shared/contracts/guest-import';
import { Muted } from '#client/ui/Layout';
import styles from './GuestFacts.module.css';

export function GuestFacts({ guest }: { guest: ImportedRow['guest'] }): ReactNode {
  const { t } = useTranslation(['guests', 'sharing']);
  const { email, phone, children, group, table, notes } = guest;
  const contacts = [email, phone].filter(Boolean).join(' · ');
  const seating = [
    children > 0 && t('row.children', { count: children }),
    group,
    table && t('row.table', { table }),
  ]
    .filter(Boolean)
    .join(' · ');
  return (
    <>
      {contacts && <Muted>{contacts}</Muted>}
      <Muted>
        {t('people', { count: guest.partySize })} · {t(`sharing:language.${guest.language}`)}
      </Muted>
      {seating && <Muted>{seating}</Muted>}
      {notes && <Muted className={styles.notes}>{notes}</Muted>}
    </>
  );
}
