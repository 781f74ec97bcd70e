import { type ReactNode, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedRow, ImportReport } from '#shared/contracts/guest-import';
import { Chip } from '#client/ui/Chip';
import { Cluster, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Pager } from '#client/ui/Pager';
import styles from './Import.module.css';
import { PreviewRow } from './PreviewRow';
import { type OnAnswer, Questions } from './Questions';
import { Sheets } from './Sheets';

type Outcome = ImportedRow['outcome'];

interface View {
  only?: Outcome;
  page: number;
}

const outcomes = ['invalid', 'new', 'updated', 'duplicate', 'skipped'] as const;
const pageSize = 50;

export function ImportPreview({
  report,
  onAnswer,
  children,
}: {
  report: ImportReport;
  onAnswer: OnAnswer;
  children: ReactNode;
}): ReactNode {
  const { t } = useTranslation('guest-import');
  const { counts } = report;
  const top = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<View>({ page: 1 });
  // An answer gives a new report, in which the filter or the page may have no rows.
  const only = view.only && counts[view.only] > 0 ? view.only : undefined;
  useEffect(() => top.current?.focus(), []);
  // A row keeps its place whether or not it is ticked.
  const rank = ({ outcome, changes, warnings }: ImportedRow): number =>
    outcome === 'invalid' ? 0 : changes.length + warnings.length > 0 ? 1 : outcome === 'duplicate' ? 3 : 2;
  const rows = report.rows
    .filter(({ outcome }) => outcome === (only ?? outcome))
    .sort((a, b) => rank(a) - rank(b));
  const page = Math.max(1, Math.min(view.page, Math.ceil(rows.length / pageSize)));

  return (
    <Stack ref={top} tabIndex={-1}>
      {counts.invalid > 0 ? (
        <Notice tone="warning">{t('leftOut', { count: counts.invalid })}</Notice>
      ) : (
        <p>{t('unsaved')}</p>
      )}
      {children}
      <Questions report={report} onAnswer={onAnswer} />
      <Sheets sheets={report.sheets} onAnswer={onAnswer} />
      <Cluster gap={2}>
        {outcomes
          .filter((outcome) => counts[outcome] > 0)
          .map((outcome) => (
            <Chip
              key={outcome}
              pressed={only === outcome}
              onClick={() => setView({ only: only === outcome ? undefined : outcome, page: 1 })}
            >
              {t(`counts.${outcome}`, { rows: counts[outcome] })}
            </Chip>
          ))}
      </Cluster>
      <ul className={styles.rows}>
        {rows.slice((page - 1) * pageSize, page * pageSize).map((row) => (
          <PreviewRow key={row.id} imported={row} onAnswer={onAnswer} />
        ))}
      </ul>
      <Pager
        list={top}
        nextCursor={page * pageSize < rows.length ? String(page) : null}
        trail={{
          cursors: Array.from({ length: page - 1 }, (_, index) => String(index + 1)),
          follow: ({ length }) => setView({ only, page: length + 1 }),
        }}
      />
    </Stack>
  );
}
