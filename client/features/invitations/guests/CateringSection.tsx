import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { GuestTotals } from '#shared/contracts/guests';
import { locales } from '#shared/languages';
import { useLanguage } from '#client/lib/i18n/language';
import { DialogButton } from '#client/ui/DialogButton';
import { DownloadLink } from '#client/ui/DownloadLink';
import { Section } from '#client/ui/Section';
import { cateringUrl } from '../api';
import styles from './Guests.module.css';
import { QuestionsDialog } from './questions/QuestionsDialog';

function Tally({ title, figures }: { title: string; figures: [label: string, people: number][] }): ReactNode {
  const locale = locales[useLanguage()];
  return (
    <div role="group" aria-label={title} className={styles.tally}>
      <h3>{title}</h3>
      <dl>
        {figures.map(([label, people], index) => (
          <div key={index}>
            <dt>{label}</dt>
            <dd>{people.toLocaleString(locale)}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function CateringSection({
  registryId,
  totals,
}: {
  registryId: string;
  totals: GuestTotals;
}): ReactNode {
  const { t } = useTranslation(['guests', 'reply']);
  const { parts, questions, peopleComing, childrenComing } = totals;
  return (
    <Section title={t('catering.title')} note={t('catering.note')}>
      <div className={styles.tallies}>
        {parts.length === 0 && (
          <Tally
            title={t('answers.peopleComing')}
            figures={[
              [t('reply:adults'), peopleComing - childrenComing],
              [t('reply:children'), childrenComing],
            ]}
          />
        )}
        {parts.map(({ id, name, adults, children, notComing, unanswered }) => (
          <Tally
            key={id}
            title={name}
            figures={[
              [t('reply:adults'), adults],
              [t('reply:children'), children],
              [t('answers.peopleNotComing'), notComing],
              [t('answers.peopleUnanswered'), unanswered],
            ]}
          />
        ))}
        {questions.map(({ id, text, options, unanswered }) => (
          <Tally
            key={id}
            title={text}
            figures={[
              ...options.map((option): [string, number] => [option.text, option.people]),
              [t('catering.unanswered'), unanswered],
            ]}
          />
        ))}
      </div>
      <div className={styles.actions}>
        <DownloadLink variant="secondary" to={cateringUrl(registryId)}>
          <Download />
          {t('catering.download')}
        </DownloadLink>
        <DialogButton
          label={t(questions.length > 0 ? 'questions.edit' : 'questions.ask')}
          dialog={(close) => <QuestionsDialog registryId={registryId} parts={parts} onClose={close} />}
        />
      </div>
    </Section>
  );
}
