import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import { useIsHydrated } from '#client/lib/served/served-page';
import { SelectField, TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import styles from './Answer.module.css';
import type { AnswerForm } from './use-answer-form';

const numbers = (from: number, to: number): ReactNode =>
  Array.from({ length: to - from + 1 }, (_, index) => <option key={index}>{from + index}</option>);

function Group({
  legend,
  note,
  children,
}: {
  legend: string;
  note?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{legend}</legend>
      {note && <Muted>{note}</Muted>}
      <div>{children}</div>
    </fieldset>
  );
}

/** Of one part, or with an empty `path` of the whole event. */
function Headcount({ form, path, label }: { form: AnswerForm; path: string; label: string }): ReactNode {
  const { t } = useTranslation('reply');
  const { values, most, asking } = form;
  const people = form.bind(`${path}partySize`);
  if (`${path}children` in values)
    return (
      <Group legend={label}>
        <SelectField {...people} label={t('adults')}>
          {!asking.party && <option value="">{t('choose')}</option>}
          {numbers(0, most)}
        </SelectField>
        <SelectField {...form.bind(`${path}children`)} label={t('children')}>
          {numbers(0, most)}
        </SelectField>
      </Group>
    );
  if (!(people.name in values)) return null;
  if (!path)
    return (
      <SelectField {...people} label={label}>
        {numbers(1, most)}
      </SelectField>
    );
  return (
    <SelectField {...people} label={label}>
      {Array.from({ length: most + 1 }, (_, count) => (
        <option key={count} value={count}>
          {count === 0 ? t('notComing') : most === 1 ? t('isComing') : t('people', { count })}
        </option>
      ))}
    </SelectField>
  );
}

function QuestionField({
  form,
  question,
}: {
  form: AnswerForm;
  question: Questionnaire['questions'][number];
}): ReactNode {
  const { t } = useTranslation('reply');
  const { id, text, options } = question;
  if (options.length === 0)
    return <TextField {...form.bind(`answers.${id}.text`)} optional autoComplete="off" label={text} />;
  if (`answers.${id}.choice` in form.values)
    return (
      <SelectField {...form.bind(`answers.${id}.choice`)} optional label={text}>
        <option value="">{t('noChoice')}</option>
        {options.map((option) => (
          <option key={option.id} value={option.id}>
            {option.text}
          </option>
        ))}
      </SelectField>
    );
  return (
    <Group legend={text} note={t('howManyEach')}>
      {options.map((option) => (
        <SelectField key={option.id} {...form.bind(`answers.${id}.choices.${option.id}`)} label={option.text}>
          {numbers(0, form.most)}
        </SelectField>
      ))}
    </Group>
  );
}

/** What only those who are coming are asked. Without a script it cannot wait for their yes. */
export function AnswerFields({ form, countLabel }: { form: AnswerForm; countLabel: string }): ReactNode {
  const { t } = useTranslation('reply');
  const isHydrated = useIsHydrated();
  const { values, asking } = form;
  const { parts, questions } = asking.questionnaire;
  if (isHydrated && values.attending === 'false') return null;
  const isMissed = (partId: string | null): boolean =>
    isHydrated && values[`parts.${partId}.partySize`] === '0' && !Number(values[`parts.${partId}.children`]);
  return (
    <>
      {parts.length < 2 ? (
        <Headcount form={form} path="" label={countLabel} />
      ) : (
        <>
          <p>{t(asking.party ? 'eachPart' : 'eachInvitedPart')}</p>
          {parts.map(({ id, name }) => (
            <Headcount key={id} form={form} path={`parts.${id}.`} label={name} />
          ))}
        </>
      )}
      {questions.map(
        (question) =>
          !isMissed(question.partId) && <QuestionField key={question.id} form={form} question={question} />,
      )}
      <TextField {...form.bind('diet')} optional autoComplete="off" label={t('diet')} />
    </>
  );
}
