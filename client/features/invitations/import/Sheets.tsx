import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportedSheet } from '#shared/contracts/guest-import';
import { guestColumns } from '#shared/vocabulary';
import { Checkbox } from '#client/ui/Choices';
import { SelectField } from '#client/ui/Field';
import { Muted, Stack } from '#client/ui/Layout';
import styles from './Import.module.css';
import type { OnAnswer } from './Questions';

/** Which sheet and which column was taken for what, with a way to change each. */
export function Sheets({ sheets, onAnswer }: { sheets: ImportedSheet[]; onAnswer: OnAnswer }): ReactNode {
  const { t } = useTranslation('guest-import');
  const columns = sheets.filter(({ isUsed }) => isUsed).flatMap((sheet) => sheet.columns);
  const taken = columns.flatMap(({ heading, takenAs }) => {
    const meaning = takenAs && t(`column.${takenAs}`);
    return meaning ? [heading && heading !== meaning ? `${heading} → ${meaning}` : meaning] : [];
  });
  const unused = columns.filter(({ takenAs }) => !takenAs).map(({ heading, sample }) => heading || sample);
  return (
    <div className={styles.sheets}>
      {sheets.length > 1 &&
        sheets.map(({ id, name, isUsed, isHidden, rowCount }) => (
          <Checkbox
            key={id}
            name={id}
            label={t('sheet', { name })}
            hint={[t('sheetRows', { count: rowCount }), isHidden && t('hiddenSheet')]
              .filter(Boolean)
              .join(', ')}
            value={isUsed}
            onChange={(use) => onAnswer(id, use ? 'yes' : 'no')}
          />
        ))}
      {taken.length > 0 && <Muted>{t('taken', { columns: [...new Set(taken)].join(' · ') })}</Muted>}
      {unused.length > 0 && <Muted>{t('ignored', { columns: [...new Set(unused)].join(', ') })}</Muted>}
      <details>
        <summary>{t('changeColumns')}</summary>
        {sheets
          .filter(({ isUsed }) => isUsed || sheets.length === 1)
          .map((sheet) => (
            <Stack key={sheet.id} gap={2}>
              {sheets.length > 1 && <h3>{t('sheet', { name: sheet.name })}</h3>}
              <div className={styles.columns}>
                {sheet.columns.map(({ id, heading, sample, takenAs }, index) => (
                  <SelectField
                    key={id}
                    name={id}
                    label={heading || t('unnamedColumn', { number: index + 1 })}
                    hint={sample}
                    value={takenAs ?? 'unused'}
                    onChange={(option) => onAnswer(id, option)}
                  >
                    {[...guestColumns, 'unused' as const].map((option) => (
                      <option key={option} value={option}>
                        {t(`column.${option}`)}
                      </option>
                    ))}
                  </SelectField>
                ))}
              </div>
            </Stack>
          ))}
      </details>
    </div>
  );
}
