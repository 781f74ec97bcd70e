import { type ReactNode, useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import type { Guest } from '#shared/contracts/guests';
import type { FieldIssue } from '#shared/error-codes';
import { type Language, languages } from '#shared/languages';
import { limits, type Range } from '#shared/limits';
import { languageForName } from '#shared/rules/guest-language';
import { checkLength, tidyLine, tidyParagraphs } from '#shared/rules/text';
import { changedFields } from '#client/lib/api/revisions';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { RadioGroup } from '#client/ui/Choices';
import { FormDialog } from '#client/ui/FormDialog';
import { TextArea, TextField } from '#client/ui/Field';
import { Columns } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { validateEmail } from '#client/entities/account/validation';
import { addGuest, type GuestFields, updateGuest } from '../api';
import { PartChoices } from './PartChoices';

type GuestValues = Record<
  'name' | 'email' | 'phone' | 'partySize' | 'children' | 'group' | 'table' | 'notes',
  string
> & { language: Language };

function validateCount(typed: string, { min, max }: Range): FieldIssue | null {
  if (!/^\d+$/.test(typed.trim())) return { code: typed.trim() ? 'invalid' : 'required' };
  if (Number(typed) < min) return { code: 'too_small', limit: min };
  return Number(typed) > max ? { code: 'too_big', limit: max } : null;
}

function fieldsOf(values: GuestValues): GuestFields {
  return { ...values, partySize: Number(values.partySize), children: Number(values.children) };
}

interface GuestDialogProps {
  registryId: string;
  /** Null for a new one. */
  guest: Guest | null;
  groups: string[];
  parts: Questionnaire['parts'];
  onClose: () => void;
}

export function GuestDialog({ registryId, guest, groups, parts, onClose }: GuestDialogProps): ReactNode {
  const { t } = useTranslation(['guests', 'sharing', 'common']);
  const language = useLanguage();
  const initial: GuestValues = {
    name: guest?.name ?? '',
    email: guest?.email ?? '',
    phone: guest?.phone ?? '',
    partySize: String(guest?.partySize ?? 1),
    children: String(guest?.children ?? 0),
    group: guest?.group ?? '',
    table: guest?.table ?? '',
    notes: guest?.notes ?? '',
    language: guest?.language ?? language,
  };
  const [typed, change] = useValues(initial);
  const [isLanguageSet, setLanguageSet] = useState(guest !== null);
  const values = isLanguageSet ? typed : { ...typed, language: languageForName(typed.name, language) };
  const [partIds, setPartIds] = useState<string[]>();
  const groupsId = useId();
  const mayHaveLink = guest && (guest.invitationStatus !== 'notSent' || guest.openedIn);
  const form = useForm({
    values,
    onChange: (changes) => {
      if (changes.language) setLanguageSet(true);
      change(changes);
    },
    errorContexts: { name: 'name' },
    errors: {
      name: checkLength(tidyLine(values.name), limits.guestName),
      email: tidyLine(values.email) ? validateEmail(values.email) : null,
      partySize: validateCount(values.partySize, limits.partySize),
      children: validateCount(values.children || '0', { min: 0, max: Number(values.partySize) }),
      group: checkLength(tidyLine(values.group), limits.guestGroup),
      table: checkLength(tidyLine(values.table), limits.guestTable),
      notes: checkLength(tidyParagraphs(values.notes), limits.guestNotes),
    },
    onSubmit: async (attempt) => {
      if (guest)
        await updateGuest(registryId, guest.id, {
          ...changedFields(fieldsOf(initial), fieldsOf(values)),
          partIds,
        });
      else await addGuest(registryId, { ...fieldsOf(values), partIds }, attempt);
      toast(t(guest ? 'form.saved' : 'form.added', { name: tidyLine(values.name) }));
      onClose();
    },
  });

  return (
    <FormDialog
      title={t(guest ? 'form.edit' : 'add')}
      onClose={onClose}
      form={form}
      action={t('common:action.save')}
    >
      <TextField {...form.bind('name')} autoComplete="off" label={t('form.name')} hint={t('form.nameHint')} />
      <TextField
        {...form.bind('email')}
        inputMode="email"
        autoCapitalize="none"
        autoComplete="off"
        optional
        label={t('form.email')}
      />
      <TextField
        {...form.bind('phone')}
        type="tel"
        autoComplete="off"
        optional
        label={t('form.phone')}
        hint={mayHaveLink ? t('form.emailHint') : undefined}
      />
      <Columns>
        <TextField
          {...form.bind('partySize')}
          inputMode="numeric"
          autoComplete="off"
          label={t('form.partySize')}
        />
        <TextField
          {...form.bind('children')}
          inputMode="numeric"
          autoComplete="off"
          label={t('form.children')}
        />
      </Columns>
      <PartChoices
        legend={t('parts.invitedTo')}
        parts={parts}
        value={partIds ?? guest?.partIds ?? null}
        onChange={setPartIds}
      />
      <Columns>
        <TextField
          {...form.bind('group')}
          list={groupsId}
          autoComplete="off"
          optional
          label={t('form.group')}
        />
        <TextField {...form.bind('table')} autoComplete="off" optional label={t('form.table')} />
      </Columns>
      <datalist id={groupsId}>
        {groups.map((group) => (
          <option key={group}>{group}</option>
        ))}
      </datalist>
      <TextArea
        {...form.bind('notes')}
        rows={2}
        optional
        label={t('form.notes')}
        hint={t('form.notesHint')}
      />
      <RadioGroup
        {...form.bind('language')}
        look="chips"
        legend={t('form.language')}
        choices={languages.map((value) => ({ value, label: t(`sharing:language.${value}`) }))}
      />
    </FormDialog>
  );
}
