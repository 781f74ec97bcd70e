import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ImportQuestion, ImportReport } from '#shared/contracts/guest-import';
import { Chip } from '#client/ui/Chip';
import { Cluster, Muted } from '#client/ui/Layout';
import styles from './Import.module.css';

export type OnAnswer = (id: string, option: string) => void;

const mostShown = 20;

function Question({ question, onAnswer }: { question: ImportQuestion; onAnswer: OnAnswer }): ReactNode {
  const { t, i18n } = useTranslation('guest-import');
  const { id, kind, sheet, row, subject, other, options, chosen } = question;
  const labelOf = (option: string): string => {
    if (kind === 'column') return t(`column.${option as 'unused'}`);
    if (kind !== 'phoneCountry') return t(`answer.${kind}.${option as 'yes' | 'no'}`);
    return option === 'none'
      ? t('answer.noCountry')
      : (new Intl.DisplayNames(i18n.language, { type: 'region' }).of(option) ?? option);
  };
  return (
    <fieldset className={styles.question}>
      <legend>{t(`question.${kind}`, { subject, sheet, row })}</legend>
      {kind === 'sameGuest' && <Muted>{subject}</Muted>}
      {other && <Muted>{other}</Muted>}
      <Cluster gap={2}>
        {options.map((option) => (
          <Chip key={option} pressed={option === chosen} onClick={() => onAnswer(id, option)}>
            {labelOf(option)}
          </Chip>
        ))}
      </Cluster>
    </fieldset>
  );
}

export function Questions({ report, onAnswer }: { report: ImportReport; onAnswer: OnAnswer }): ReactNode {
  const { t } = useTranslation('guest-import');
  const waiting = report.questions.length - mostShown;
  // An answered question keeps its place, so that nothing moves under the owner's finger.
  const shown = [...report.questions.slice(0, mostShown), ...report.answered]
    .filter(({ kind }) => kind !== 'corrections')
    .sort((a, b) => (a.row ?? 0) - (b.row ?? 0) || a.id.localeCompare(b.id));
  if (shown.length === 0) return null;
  return (
    <section className={styles.questions}>
      <h3>{t('questions')}</h3>
      <Muted>{t('questionsHint')}</Muted>
      {shown.map((question) => (
        <Question key={question.id} question={question} onAnswer={onAnswer} />
      ))}
      {waiting > 0 && <Muted>{t('moreQuestions', { count: waiting })}</Muted>}
    </section>
  );
}
