import { Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { NewQuestion, Questionnaire, Questions } from '#shared/contracts/answers';
import { maxQuestions } from '#shared/limits';
import { isProblem } from '#client/lib/api/api-error';
import { useForm } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { Button } from '#client/ui/Button';
import { Dialog } from '#client/ui/Dialog';
import { DialogForm } from '#client/ui/FormDialog';
import { Cluster, Muted } from '#client/ui/Layout';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { saveQuestions, useQuestions } from '../../api';
import { QuestionFields } from './QuestionFields';
import { issuesOf, suggestions, valuesOf, withChanges } from './values';

interface Props {
  registryId: string;
  parts: Questionnaire['parts'];
  onClose: () => void;
}

function QuestionsForm({ registryId, parts, saved, onClose }: Props & { saved: Questions }): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const language = useLanguage();
  // The revision is the one that was on screen when typing began.
  const [draft, setDraft] = useState<{ questions: NewQuestion[]; revision: string } | null>(null);
  const { questions, revision }: NonNullable<typeof draft> = draft ?? saved;
  const change = (next: NewQuestion[]): void => setDraft({ questions: next, revision });
  const form = useForm({
    values: valuesOf(questions),
    errors: issuesOf(questions, language),
    onChange: (changes) => change(withChanges(questions, changes)),
    onSubmit: async () => {
      await saveQuestions(registryId, { questions }, hasConflict ? saved.revision : revision);
      toast(t('questions.saved'));
      onClose();
    },
  });
  const hasConflict: boolean = isProblem(form.error, 'edit_conflict');

  return (
    <DialogForm
      form={form}
      action={t('common:action.save')}
      onClose={onClose}
      failure={hasConflict ? { text: t('questions.conflict') } : undefined}
    >
      <Muted>{t(saved.questions.length > 0 ? 'questions.changing' : 'questions.about')}</Muted>
      {questions.map((question, index) => (
        <QuestionFields
          key={index}
          form={form}
          index={index}
          question={question}
          parts={parts}
          onChange={(next) => change(questions.flatMap((each) => (each === question ? (next ?? []) : each)))}
        />
      ))}
      {questions.length < maxQuestions && (
        <Cluster gap={2}>
          {(['menu', 'coach', 'own'] as const).map((name) => {
            const { text, options } = suggestions[name];
            const question = { text, partId: null, options: options.map((words) => ({ text: words })) };
            return (
              (name === 'own' || questions.every((each) => each.text.en !== text.en)) && (
                <Button key={name} variant="secondary" onClick={() => change([...questions, question])}>
                  <Plus />
                  {t(`questions.add.${name}`)}
                </Button>
              )
            );
          })}
        </Cluster>
      )}
    </DialogForm>
  );
}

export function QuestionsDialog(props: Props): ReactNode {
  const { t } = useTranslation('guests');
  const read = useQuestions(props.registryId);
  return (
    <Dialog keepsTyping title={t('questions.title')} onClose={props.onClose}>
      {read.data ? <QuestionsForm {...props} saved={read.data} /> : <Pending read={read} height="12rem" />}
    </Dialog>
  );
}
