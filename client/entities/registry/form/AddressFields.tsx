import { type ReactNode, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { countryCodes } from '#shared/countries';
import { type Language, locales } from '#shared/languages';
import { regionIsRequired } from '#shared/rules/address';
import type { Binding, Form } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { SelectField, TextField } from '#client/ui/Field';
import { Columns, Stack } from '#client/ui/Layout';
import styles from './registry-form.module.css';
import type { AddressName, RegistryValues, TypedAddress } from './values';

const nearest = ['GR', 'CY'];

function countryOptions(language: Language): ReactNode {
  const names = new Intl.DisplayNames(locales[language], { type: 'region' });
  const { compare } = new Intl.Collator(locales[language]);
  const nameOf = (code: string): string => names.of(code) ?? code;
  const others = countryCodes
    .filter((code) => !nearest.includes(code))
    .sort((one, other) => compare(nameOf(one), nameOf(other)));
  return [...nearest, ...others].map((code) => (
    <option key={code} value={code}>
      {nameOf(code)}
    </option>
  ));
}

interface AddressInputsProps {
  /** Keeps the browser's autofill to one address of a form. */
  name: string;
  bind: (part: keyof TypedAddress) => Binding<string>;
}

export function AddressInputs({ name, bind }: AddressInputsProps): ReactNode {
  const { t } = useTranslation('wizard');
  const language = useLanguage();
  const countries = useMemo(() => countryOptions(language), [language]);
  const autofill = (token: string): string => `section-${name} ${token}`;

  return (
    <Stack>
      <TextField {...bind('address')} label={t('address.street')} autoComplete={autofill('address-line1')} />
      <Columns>
        <TextField {...bind('city')} label={t('address.city')} autoComplete={autofill('address-level2')} />
        <TextField {...bind('zip')} label={t('address.zip')} autoComplete={autofill('postal-code')} />
      </Columns>
      <Columns>
        <SelectField {...bind('country')} label={t('address.country')} autoComplete={autofill('country')}>
          {countries}
        </SelectField>
        <TextField
          {...bind('region')}
          label={t('address.region')}
          optional={!regionIsRequired(bind('country').value)}
          autoComplete={autofill('address-level1')}
        />
      </Columns>
      <TextField
        {...bind('phone')}
        label={t('address.phone')}
        hint={t('address.phoneHint')}
        type="tel"
        autoComplete={autofill('tel')}
      />
    </Stack>
  );
}

export function AddressFields({ form, name }: { form: Form<RegistryValues>; name: AddressName }): ReactNode {
  const { t } = useTranslation('wizard');
  const isHome = name === 'homeAddress';
  return (
    <fieldset className={isHome ? undefined : styles.otherAddress}>
      <legend className={isHome ? 'visually-hidden' : undefined}>{t(`address.${name}`)}</legend>
      <AddressInputs name={name} bind={(part) => form.bind(`${name}.${part}`)} />
    </fieldset>
  );
}
