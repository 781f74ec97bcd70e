import type { ReactNode } from 'react';
import { useApi } from '#client/lib/api/use-api';
import { useLanguage } from '#client/lib/i18n/language';
import { Card } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { CalendarLink } from '#client/entities/event/CalendarLink';
import { ProgrammeParts } from '#client/entities/event/ProgrammeParts';
import styles from './ListProgramme.module.css';

export function ListProgramme({ id }: { id: string }): ReactNode {
  const language = useLanguage();
  const read = useApi('GET /registries/{id}/programme', { params: { id } }, { keepPreviousData: true });
  if (!read.data) return <Pending read={read} height="12rem" />;
  return (
    <Card className={styles.card}>
      <ProgrammeParts programme={read.data} language={language} className={styles.parts} />
      {read.data.date && <CalendarLink path={`/registries/${encodeURIComponent(id)}`} />}
    </Card>
  );
}
