import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account } from '#shared/contracts/accounts';
import { languages } from '#shared/languages';
import { changedFields } from '#client/lib/api/revisions';
import { useForm } from '#client/lib/form/use-form';
import { Checkbox, RadioGroup } from '#client/ui/Choices';
import { TextField } from '#client/ui/Field';
import { Columns } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import { SimpleForm } from '#client/ui/SimpleForm';
import { toast } from '#client/ui/toast';
import { validateAccountName } from '#client/entities/account/validation';
import { updateAccount } from './api';

export function DetailsSection({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation(['account', 'auth', 'common']);
  const { firstName, lastName, language, giftMails, marketing } = account;
  const saved = { firstName, lastName, language, giftMails, marketing, phone: account.phone ?? '' };
  const [typed, setTyped] = useState<Partial<typeof saved>>({});
  const values = { ...saved, ...typed };
  const form = useForm({
    values,
    onChange: (changes) => setTyped((current) => ({ ...current, ...changes })),
    errors: {
      firstName: validateAccountName(values.firstName),
      lastName: validateAccountName(values.lastName),
    },
    errorContexts: { firstName: 'name', lastName: 'name' },
    onSubmit: async () => {
      await updateAccount(typed);
      setTyped((current) => changedFields(typed, current));
      toast(t('updated'));
    },
  });

  return (
    <Section title={t('details.title')}>
      <SimpleForm form={form} action={t('common:action.save')}>
        <Columns>
          <TextField {...form.bind('firstName')} label={t('auth:firstName')} autoComplete="given-name" />
          <TextField {...form.bind('lastName')} label={t('auth:lastName')} autoComplete="family-name" />
        </Columns>
        <Columns>
          <TextField {...form.bind('phone')} label={t('auth:phone')} optional type="tel" autoComplete="tel" />
          <RadioGroup
            {...form.bind('language')}
            look="chips"
            legend={t('details.mailLanguage')}
            choices={languages.map((value) => ({ value, label: t(`details.language.${value}`) }))}
          />
        </Columns>
        <RadioGroup
          {...form.bind('giftMails')}
          legend={t('details.giftMails.legend')}
          choices={(['each', 'daily'] as const).map((value) => ({
            value,
            label: t(`details.giftMails.${value}.label`),
            hint: t(`details.giftMails.${value}.hint`),
          }))}
        />
        <Checkbox
          {...form.bind('marketing')}
          label={t('auth:marketing.label')}
          hint={t('auth:marketing.hint')}
        />
      </SimpleForm>
    </Section>
  );
}
