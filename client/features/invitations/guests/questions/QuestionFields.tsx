import { Plus, Trash2, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { NewQuestion, Questionnaire } from '#shared/contracts/answers';
import { maxQuestionOptions } from '#shared/limits';
import type { Form } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { Button, IconButton } from '#client/ui/Button';
import { SelectField, TextField } from '#client/ui/Field';
import { Columns, Muted, Spread, Stack } from '#client/ui/Layout';
import styles from '../Guests.module.css';
import { noWords } from './values';

interface Props {
  form: Form<Record<string, string>>;
  index: number;
  question: NewQuestion;
  parts: Questionnaire['parts'];
  /** With null, it is removed. */
  onChange: (question: NewQuestion | null) => void;
}

export function QuestionFields({ form, index, question, parts, onChange }: Props): ReactNode {
  const { t } = useTranslation('guests');
  const own = useLanguage();
  const other = own === 'el' ? 'en' : 'el';
  const { options } = question;
  const title = t('questions.number', { number: index + 1 });
  const words = (path: string, label: string): ReactNode => (
    <Columns>
      <TextField {...form.bind(`questions.${index}.${path}.${own}`)} autoComplete="off" label={label} />
      <TextField
        {...form.bind(`questions.${index}.${path}.${other}`)}
        autoComplete="off"
        lang={other}
        label={`${label} (${t(`questions.in.${other}`)})`}
      />
    </Columns>
  );
  return (
    <Stack gap={3} role="group" aria-label={title} className={styles.question}>
      <Spread gap={[2, 2]}>
        <h3>{title}</h3>
        <IconButton icon={Trash2} label={`${t('row.remove')}: ${title}`} onClick={() => onChange(null)} />
      </Spread>
      {words('text', t('questions.text'))}
      {options.map((_, place) => {
        const label = t('questions.option', { number: place + 1 });
        return (
          <div key={place} className={styles.option}>
            {words(`options.${place}.text`, label)}
            <IconButton
              icon={X}
              label={`${t('row.remove')}: ${label}`}
              onClick={() =>
                onChange({ ...question, options: options.filter((_option, each) => each !== place) })
              }
            />
          </div>
        );
      })}
      {options.length === 0 && <Muted>{t('questions.written')}</Muted>}
      {options.length < maxQuestionOptions && (
        <div>
          <Button
            variant="quiet"
            onClick={() => onChange({ ...question, options: [...options, { text: noWords }] })}
          >
            <Plus />
            {t('questions.addOption')}
          </Button>
        </div>
      )}
      {parts.length > 1 && (
        <SelectField {...form.bind(`questions.${index}.partId`)} label={t('questions.whom')}>
          <option value="">{t('questions.everyone')}</option>
          {parts.map(({ id, name }) => (
            <option key={id} value={id}>
              {t('questions.ofPart', { name })}
            </option>
          ))}
        </SelectField>
      )}
    </Stack>
  );
}
