import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductOption } from '#shared/contracts/catalog';
import type { Binding } from '#client/lib/form/use-form';
import { Checkbox, RadioGroup } from '#client/ui/Choices';
import { SelectField, TextField } from '#client/ui/Field';
import { Notice } from '#client/ui/Notice';
import styles from './OptionField.module.css';
import { isNeeded, maxLengthOf } from './options';

const mostChips = 12;

function swatchOf({ hexColors, image }: ProductOption['values'][number]): ReactNode {
  if (image) return <img className={styles.swatch} src={image} alt="" />;
  if (hexColors.length === 0) return null;
  return (
    <span className={styles.swatch}>
      {hexColors.map((colour, index) => (
        <span key={index} style={{ backgroundColor: colour }} />
      ))}
    </span>
  );
}

export function OptionField({
  option,
  binding,
}: {
  option: ProductOption;
  binding: Binding<string | boolean>;
}): ReactNode {
  const { t } = useTranslation('catalog');
  const label = option.displayName;
  const text = { ...binding, value: String(binding.value) };
  const optional = !isNeeded(option);

  if (option.type === 'checkbox')
    return <Checkbox {...binding} value={binding.value === true} label={label} />;
  if (option.type === 'text') {
    return (
      <TextField
        {...text}
        label={label}
        optional={optional}
        counterMax={maxLengthOf(option)}
        autoComplete="off"
      />
    );
  }
  if (option.type === 'unsupported') {
    return optional ? null : <Notice tone="warning">{t('option.unsupported', { name: label })}</Notice>;
  }

  const choices = [
    ...(optional ? [{ value: '', label: t('option.none') }] : []),
    ...option.values.map((value) => ({
      value: String(value.id),
      label: value.label,
      picture: swatchOf(value),
    })),
  ];
  if (choices.length <= mostChips)
    return <RadioGroup<string> {...text} look="chips" legend={label} choices={choices} />;
  return (
    <SelectField {...text} label={label}>
      {!optional && <option value="">{t('option.choose')}</option>}
      {choices.map((choice) => (
        <option key={choice.value} value={choice.value}>
          {choice.label}
        </option>
      ))}
    </SelectField>
  );
}
