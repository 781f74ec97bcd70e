import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListRecord } from '#shared/contracts/staff-desk';
import { limits } from '#shared/limits';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useMoment } from '#client/lib/i18n/use-moment';
import { TextArea } from '#client/ui/Field';
import { SimpleForm } from '#client/ui/SimpleForm';
import { send } from '../api';
import { Panel } from '../parts/Panel';
import { validateText } from '../parts/validation';

export function NotesPanel({ record: { id, notes } }: { record: ListRecord }): ReactNode {
  const { t } = useTranslation('staff');
  const moment = useMoment();
  const [values, onChange] = useValues({ text: '' });
  const form = useForm({
    values,
    onChange,
    // Passing through the empty field on the way down the page is no mistake.
    errors: { text: validateText(values.text, { ...limits.staffText, min: 0 }) },
    onSubmit: async () => {
      await send('POST /staff/registries/{id}/notes', { params: { id }, body: values });
      onChange({ text: '' });
    },
  });
  return (
    <Panel title={t('notes.title')}>
      <SimpleForm form={form} action={t('notes.add')} variant="secondary">
        <TextArea {...form.bind('text')} label={t('notes.label')} rows={2} />
      </SimpleForm>
      {notes.map((note) => (
        <p key={note.id} className="desk-text">
          {note.text}
          <span className="desk-small">
            {note.author} · {moment(note.at)}
          </span>
        </p>
      ))}
    </Panel>
  );
}
