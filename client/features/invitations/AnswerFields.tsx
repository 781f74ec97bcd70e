import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import type { RsvpAnswer } from '#shared/contracts/invitations';
import { limits } from '#shared/limits';
import { checkLength, tidyLine, tidyParagraphs } from '#shared/rules/text';
import type { FormValues } from '#shared/served-page';
import { type Form, useForm, useValues } from '#client/lib/form/use-form';
import { useIsHydrated } from '#client/lib/served/served-page';
import { SelectField, TextField } from '#client/ui/Field';

type AnswerForm = Form<Record<'attending' | 'partySize' | 'note' | 'diet', string>>;

/** One form for the guest's own answer and for one that an owner records. */
export function useAnswerForm(
  { rsvp, partySize: invited }: Pick<Guest, 'rsvp' | 'partySize'>,
  send: (answer: RsvpAnswer) => Promise<void>,
  sent?: FormValues,
): AnswerForm {
  const [values, change] = useValues({
    attending: sent?.attending ?? (rsvp ? String(rsvp.attending) : ''),
    partySize: sent?.partySize ?? String(rsvp?.attending ? rsvp.partySize : invited),
    note: sent?.note ?? rsvp?.note ?? '',
    diet: sent?.diet ?? rsvp?.diet ?? '',
  });
  const attending = values.attending === 'true';
  return useForm({
    values,
    onChange: change,
    wasSent: sent !== undefined,
    errorContexts: { attending: 'choice' },
    errors: {
      attending: values.attending ? null : { code: 'required' },
      note: checkLength(tidyParagraphs(values.note), limits.wishes),
      diet: attending ? checkLength(tidyLine(values.diet), limits.diet) : null,
    },
    onSubmit: () =>
      send({
        attending,
        // The party may have been made smaller while the form was open.
        partySize: Math.min(Number(values.partySize), invited),
        note: values.note,
        diet: attending ? values.diet : null,
      }),
  });
}

/** What only those who are coming are asked. Without a script it cannot wait for their yes. */
export function AnswerFields({
  form,
  invited,
  countLabel,
}: {
  form: AnswerForm;
  invited: number;
  countLabel: string;
}): ReactNode {
  const { t } = useTranslation('reply');
  if (useIsHydrated() && form.values.attending === 'false') return null;
  return (
    <>
      {invited > 1 && (
        <SelectField {...form.bind('partySize')} label={countLabel}>
          {Array.from({ length: invited }, (_, index) => (
            <option key={index}>{index + 1}</option>
          ))}
        </SelectField>
      )}
      <TextField {...form.bind('diet')} optional autoComplete="off" label={t('diet')} />
    </>
  );
}
