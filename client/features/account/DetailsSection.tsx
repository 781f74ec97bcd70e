import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Account } from '#shared/contracts/accounts';
import { languages } from '#shared/languages';
import { accountNameFault } from '../../lib/account-faults';
import { updateAccount } from '../../lib/api/account';
import { changedFields } from '../../lib/api/revisions';
import { useForm } from '../../lib/use-form';
import { RadioGroup } from '../../ui/Choices';
import { TextField } from '../../ui/Field';
import { Columns } from '../../ui/Layout';
import { Section } from '../../ui/Section';
import { SimpleForm } from '../../ui/SimpleForm';
import { toast } from '../../ui/toast';

export function DetailsSection({ account }: { account: Account }): ReactNode {
  const { t } = useTranslation(['account', 'auth', 'common']);
  const { firstName, lastName, language } = account;
  const saved = { firstName, lastName, language, phone: account.phone ?? '' };
  const [typed, setTyped] = useState<Partial<typeof saved>>({});
  const values = { ...saved, ...typed };
  const form = useForm({
    values,
    onChange: (changes) => setTyped((current) => ({ ...current, ...changes })),
    faults: { firstName: accountNameFault(values.firstName), lastName: accountNameFault(values.lastName) },
    wording: { firstName: 'name', lastName: 'name' },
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
      </SimpleForm>
    </Section>
  );
}
