import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Guest } from '#shared/contracts/guests';
import type { FieldIssue } from '#shared/error-codes';
import { type Language, languages } from '#shared/languages';
import { limits } from '#shared/limits';
import { checkLength, tidyLine } from '#shared/rules/text';
import { changedFields } from '#client/lib/api/revisions';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { RadioGroup } from '#client/ui/Choices';
import { Dialog } from '#client/ui/Dialog';
import { TextField } from '#client/ui/Field';
import { Columns } from '#client/ui/Layout';
import { SimpleForm } from '#client/ui/SimpleForm';
import { toast } from '#client/ui/toast';
import { validateEmail } from '#client/entities/account/validation';
import { addGuest, type GuestFields, updateGuest } from '../api/guests';

type GuestValues = Record<'name' | 'email' | 'phone' | 'partySize', string> & { language: Language };

function validatePartySize(typed: string): FieldIssue | null {
  const { min, max } = limits.partySize;
  if (!/^\d+$/.test(typed.trim())) return { code: typed.trim() ? 'invalid' : 'required' };
  if (Number(typed) < min) return { code: 'too_small', limit: min };
  return Number(typed) > max ? { code: 'too_big', limit: max } : null;
}

function fieldsOf(values: GuestValues): GuestFields {
  return { ...values, partySize: Number(values.partySize) };
}

interface GuestDialogProps {
  registryId: string;
  /** Null for a new one. */
  guest: Guest | null;
  onClose: () => void;
}

export function GuestDialog({ registryId, guest, onClose }: GuestDialogProps): ReactNode {
  const { t } = useTranslation(['guests', 'sharing', 'common']);
  const language = useLanguage();
  const initial: GuestValues = {
    name: guest?.name ?? '',
    email: guest?.email ?? '',
    phone: guest?.phone ?? '',
    partySize: String(guest?.partySize ?? 1),
    language: guest?.language ?? language,
  };
  const [values, change] = useValues(initial);
  const form = useForm({
    values,
    onChange: change,
    errorContexts: { name: 'name' },
    errors: {
      name: checkLength(tidyLine(values.name), limits.guestName),
      email: tidyLine(values.email) ? validateEmail(values.email) : null,
      partySize: validatePartySize(values.partySize),
    },
    onSubmit: async () => {
      if (guest) await updateGuest(registryId, guest.id, changedFields(fieldsOf(initial), fieldsOf(values)));
      else await addGuest(registryId, fieldsOf(values));
      toast(t(guest ? 'form.saved' : 'form.added', { name: tidyLine(values.name) }));
      onClose();
    },
  });

  return (
    <Dialog title={t(guest ? 'form.edit' : 'add')} onClose={onClose}>
      <SimpleForm form={form} action={t('common:action.save')}>
        <TextField
          {...form.bind('name')}
          autoComplete="off"
          label={t('form.name')}
          hint={t('form.nameHint')}
        />
        <TextField
          {...form.bind('email')}
          inputMode="email"
          autoCapitalize="none"
          autoComplete="off"
          optional
          label={t('form.email')}
          hint={guest && guest.invitationStatus !== 'notSent' ? t('form.emailHint') : undefined}
        />
        <Columns>
          <TextField {...form.bind('phone')} type="tel" autoComplete="off" optional label={t('form.phone')} />
          <TextField
            {...form.bind('partySize')}
            inputMode="numeric"
            autoComplete="off"
            label={t('form.partySize')}
          />
        </Columns>
        <RadioGroup
          {...form.bind('language')}
          look="chips"
          legend={t('form.language')}
          choices={languages.map((value) => ({ value, label: t(`sharing:language.${value}`) }))}
        />
      </SimpleForm>
    </Dialog>
  );
}
