import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { languages } from '#shared/languages';
import { daysToClaimList, limits } from '#shared/limits';
import { useApi } from '#client/lib/api/use-api';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { oneOf } from '#client/lib/one-of';
import { RadioGroup } from '#client/ui/Choices';
import { EmailField } from '#client/ui/EmailField';
import { SelectField, TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { Columns } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { validateEmail } from '#client/entities/account/validation';
import { AddressInputs } from '#client/entities/registry/form/AddressFields';
import { DateField } from '#client/entities/registry/form/EventFields';
import { eventFields } from '#client/entities/registry/form/fields';
import { errorContexts, validateDelivery, validateEvent } from '#client/entities/registry/form/validation';
import { addressOf, blankValues } from '#client/entities/registry/form/values';
import { send } from '../api';

/** The couple answers these when they claim the list, or can change them afterwards. */
const unasked = { termsAccepted: true, wantsDelivery: true, delivery: 'hold' };

export function StartDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { t } = useTranslation(['staff', 'wizard', 'auth']);
  const types = useApi('GET /registry-types', {}).data?.items ?? [];
  const language: string = useLanguage();
  const [typed, onChange] = useValues({ ...blankValues, ...unasked, email: '', language });
  const values = { ...typed, isUndecided: typed.eventDate === '' };
  const form = useForm({
    values,
    onChange,
    errorContexts,
    errors: { email: validateEmail(values.email), ...validateEvent(values), ...validateDelivery(values) },
    onSubmit: async (attempt) => {
      const body = {
        ...eventFields(values),
        homeAddress: addressOf(values, 'homeAddress'),
        email: values.email,
        language: oneOf(languages, values.language) ?? 'el',
      };
      const { email } = await send('POST /staff/started-lists', { body }, attempt);
      toast(t('start.sent', { email }));
      onClose();
    },
  });
  const { bind } = form;
  return (
    <FormDialog focusesField title={t('start.add')} action={t('start.send')} form={form} onClose={onClose}>
      <p>{t('start.text', { days: daysToClaimList })}</p>
      <EmailField {...bind('email')} label={t('start.email')} autoComplete="off" />
      <RadioGroup
        {...bind('language')}
        look="chips"
        legend={t('start.language')}
        choices={languages.map((value) => ({ value, label: t(`start.in.${value}`) }))}
      />
      <Columns>
        <TextField {...bind('ownerName')} label={t('start.ownerName')} autoComplete="off" />
        <TextField {...bind('ownerSurname')} label={t('start.ownerSurname')} autoComplete="off" />
      </Columns>
      <Columns>
        <TextField {...bind('partnerName')} label={t('start.partnerName')} optional autoComplete="off" />
        <TextField
          {...bind('partnerSurname')}
          label={t('start.partnerSurname')}
          optional
          autoComplete="off"
        />
      </Columns>
      <TextField
        {...bind('name')}
        label={t('start.name')}
        counterMax={limits.registryName.max}
        autoComplete="off"
      />
      <SelectField {...bind('type')} label={t('field.event')}>
        <option value="">{t('branches.choose')}</option>
        {types.map(({ slug, name }) => (
          <option key={slug} value={slug}>
            {name}
          </option>
        ))}
      </SelectField>
      <Columns>
        <DateField {...bind('eventDate')} label={t('field.day')} optional />
        <TextField
          {...bind('guestCount')}
          label={t('start.guestCount')}
          inputMode="numeric"
          autoComplete="off"
        />
      </Columns>
      <AddressInputs name="couple" bind={(part) => bind(`homeAddress.${part}`)} />
    </FormDialog>
  );
}
