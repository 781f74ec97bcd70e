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
  const { t } = useTranslation('guests');
  return (
    <div className={styles.encoding}>
      <SelectField
        name="encoding"
        label={t('import.encoding')}
        hint={t('import.encodingHint')}
        value={value}
        onChange={(chosen) => onChange(chosen as TextEncoding)}
      >
        {textEncodings.map((encoding) => (
          <option key={encoding} value={encoding}>
            {t(`import.encodings.${encoding}`)}
          </option>
        ))}
      </SelectField>
    </div>
  );
}
