import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedRow, ImportReport } from '#shared/contracts/guests';
import { limits } from '#shared/limits';
import { Badge } from '#client/ui/Badge';
import { Chip } from '#client/ui/Chip';
import { Cluster, Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { GuestFacts } from '../GuestFacts';
import { Pager } from '../Pager';
import styles from './Import.module.css';

type Outcome = ImportedRow['outcome'];

interface View {
  only?: Outcome;
  page: number;
}

/** What needs attention comes first. */
const outcomes = ['invalid', 'new', 'updated', 'duplicate'] as const;
const tones = { invalid: 'accent', new: 'success', updated: 'success', duplicate: 'plain' } as const;
const pageSize = 50;

function PreviewRow({ imported }: { imported: ImportedRow }): ReactNode {
  const { t } = useTranslation('guests');
  const { row, sheet, outcome, guest, sameAs, problems } = imported;
  const bounds = { longestName: limits.guestName.max, largestParty: limits.partySize.max };
  return (
    <li>
      <Muted className={styles.place}>{[sheet, t('import.row', { row })].filter(Boolean).join(', ')}</Muted>
      <div className={styles.guest}>
        <strong>{guest.name}</strong>
        {outcome !== 'invalid' && <GuestFacts guest={guest} />}
        {sameAs && sameAs !== guest.name && <Muted>{t('import.sameAs', { name: sameAs })}</Muted>}
        {problems.map(({ code, value }) => (
          <p key={code} className={styles.problem}>
            {t(`import.problem.${code}`, { value, ...bounds })}
          </p>
        ))}
      </div>
      <Badge tone={tones[outcome]}>{t(`import.outcome.${outcome}`)}</Badge>
    </li>
  );
}

export function ImportPreview({
  report,
  children,
}: {
  report: ImportReport;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('guests');
  const { counts, ignoredColumns } = report;
  const top = useRef<HTMLDivElement>(null);
  const [view, keepView] = useState<View & { report: ImportReport }>({ report, page: 1 });
  // Another encoding gives other rows, so the filter and the page start again.
  const { only, page }: View = view.report === report ? view : { page: 1 };
  const setView = (next: View): void => keepView({ ...next, report });
  useEffect(() => top.current?.focus(), []);
  const rows = (only ? [only] : outcomes).flatMap((outcome) =>
    report.rows.filter((row) => row.outcome === outcome),
  );

  return (
    <Stack ref={top} tabIndex={-1}>
      {counts.invalid > 0 ? (
        <Notice tone="warning">{t('import.leftOut', { count: counts.invalid })}</Notice>
      ) : (
        <p>{t('import.unsaved')}</p>
      )}
      {children}
      {ignoredColumns.length > 0 && (
        <Muted>{t('import.ignored', { columns: ignoredColumns.join(', ') })}</Muted>
      )}
      <Cluster gap={2}>
        {outcomes
          .filter((outcome) => counts[outcome] > 0)
          .map((outcome) => (
            <Chip
              key={outcome}
              pressed={only === outcome}
              onClick={() => setView({ only: only === outcome ? undefined : outcome, page: 1 })}
            >
              {t(`import.counts.${outcome}`, { rows: counts[outcome] })}
            </Chip>
          ))}
      </Cluster>
      <ul className={styles.rows}>
        {rows.slice((page - 1) * pageSize, page * pageSize).map((row, index) => (
          <PreviewRow key={index} imported={row} />
        ))}
      </ul>
      <Pager
        page={page}
        list={top}
        previous={page > 1 ? () => setView({ only, page: page - 1 }) : null}
        next={page * pageSize < rows.length ? () => setView({ only, page: page + 1 }) : null}
      />
    </Stack>
  );
}
