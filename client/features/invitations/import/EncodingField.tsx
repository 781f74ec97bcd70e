import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type TextEncoding, textEncodings } from '#shared/vocabulary';
import { SelectField } from '#client/ui/Field';
import styles from './Import.module.css';

export function EncodingField({
  value,
  onChange,
}: {
  value: TextEncoding;
  onChange: (encoding: TextEncoding) => void;
}): ReactNode {
  const { t } = useTranslation('guest-import');
  return (
    <div className={styles.encoding}>
      <SelectField
        name="encoding"
        label={t('encoding')}
        hint={t('encodingHint')}
        value={value}
        onChange={(chosen) => onChange(chosen as TextEncoding)}
      >
        {textEncodings.map((encoding) => (
          <option key={encoding} value={encoding}>
            {t(`encodings.${encoding}`)}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
