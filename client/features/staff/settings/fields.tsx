import type { ComponentProps, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { parseColor } from '#shared/colors';
import type { PictureUse } from '#shared/contracts/settings';
import { isProblem } from '#client/lib/api/api-error';
import { request } from '#client/lib/api/request';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { FieldErrorMessage, TextField } from '#client/ui/Field';
import { FileButton } from '#client/ui/FileButton';
import { Cluster, Muted } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { usePhotoChoice } from '#client/ui/use-photo-choice';
import { AddressInputs } from '#client/entities/registry/form/AddressFields';
import type { SettingsForm } from './use-settings-form';
import { entriesOf, type SwitchName, type TextName } from './values';

export interface OfForm {
  form: SettingsForm;
}

export function Text({
  form,
  name,
  ...rest
}: OfForm & { name: TextName } & Partial<Omit<ComponentProps<typeof TextField>, 'form'>>): ReactNode {
  const { t } = useTranslation('shop');
  return (
    <TextField
      autoComplete="off"
      {...rest}
      {...form.bind(name)}
      label={t(`name.${name}`)}
      {...form.lock(name)}
    />
  );
}

export function Switch({ form, name }: OfForm & { name: SwitchName }): ReactNode {
  const { t } = useTranslation('shop');
  return (
    <Checkbox {...form.bind(name)} label={t(`name.${name}`)} hint={t(`hint.${name}`)} {...form.lock(name)} />
  );
}

export const usualColors = { primaryColor: '#153e64', accentColor: '#a84825' };

export function Color({ form, name }: OfForm & { name: keyof typeof usualColors }): ReactNode {
  const { t } = useTranslation('shop');
  const { value, onChange, onBlur } = form.bind(name);
  const swatch = (
    <input
      type="color"
      className="desk-swatch"
      aria-label={t('pickColor', { name: t(`name.${name}`) })}
      disabled={form.lock(name).disabled}
      value={parseColor(value) ?? usualColors[name]}
      onChange={({ target }) => {
        onChange(target.value);
        onBlur?.();
      }}
    />
  );
  return <Text form={form} name={name} placeholder={usualColors[name]} adornment={swatch} />;
}

export function Picture({ form, use }: OfForm & { use: PictureUse }): ReactNode {
  const { t } = useTranslation('shop');
  const name = `${use}Url` as const;
  const { value, onChange, error } = form.bind(name);
  const { disabled, hint = t(`hint.${name}`) } = form.lock(name);
  const choice = usePhotoChoice(async (file) =>
    onChange((await request('POST /staff/settings/pictures', { query: { use }, file })).url),
  );
  return (
    <fieldset className="desk-group">
      <legend>{t(`name.${name}`)}</legend>
      <Cluster gap={2}>
        {value && <img className="desk-thumbnail" src={value} alt="" />}
        {!disabled && (
          <FileButton {...choice.button} label={t(value ? 'picture.replace' : 'picture.choose')} />
        )}
        {!disabled && value && (
          <Button variant="quiet" onClick={() => onChange('')}>
            {t('remove')}
          </Button>
        )}
      </Cluster>
      {choice.notices}
      <FieldErrorMessage id={name} error={error} />
      <Muted>{hint}</Muted>
    </fieldset>
  );
}

interface TicksProps extends OfForm {
  name: 'registryTypes' | 'bulkyCategoryIds';
  choices: { value: string; label: string }[];
}

export function Ticks({ form, name, choices }: TicksProps): ReactNode {
  const { t } = useTranslation('shop');
  const { value: list, onChange, onBlur, error } = form.bind(name);
  const { disabled, hint = t(`hint.${name}`) } = form.lock(name);
  const ticked = entriesOf(list);
  const tick = (value: string, isOn: boolean): void => {
    onChange((isOn ? [...ticked, value] : ticked.filter((each) => each !== value)).join());
    onBlur?.();
  };
  return (
    <fieldset className="desk-group" disabled={disabled} aria-invalid={error !== undefined}>
      <legend>{t(`name.${name}`)}</legend>
      <div className="desk-ticks">
        {choices.map(({ value, label }) => (
          <Checkbox
            key={value}
            name={name}
            label={label}
            value={ticked.includes(value)}
            onChange={(isOn) => tick(value, isOn)}
          />
        ))}
      </div>
      <FieldErrorMessage id={name} error={error} />
      <Muted>{hint}</Muted>
    </fieldset>
  );
}

export function ShopAddress({ form }: OfForm): ReactNode {
  const { t } = useTranslation('shop');
  const { disabled, hint = t('hint.address') } = form.lock('address');
  return (
    <fieldset className="desk-group" disabled={disabled}>
      <legend>{t('name.address')}</legend>
      <Muted>{hint}</Muted>
      <AddressInputs name="shop" bind={(part) => form.bind(`address.${part}`)} />
    </fieldset>
  );
}

export function SaveFailure({ form: { error } }: OfForm): ReactNode {
  const { t } = useTranslation('shop');
  return <ErrorNotice error={error} text={isProblem(error, 'edit_conflict') ? t('conflict') : undefined} />;
}
