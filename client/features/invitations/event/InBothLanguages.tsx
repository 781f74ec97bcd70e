import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Language, otherLanguage } from '#shared/languages';
import type { Form } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { Checkbox } from '#client/ui/Choices';
import { TextArea, TextField } from '#client/ui/Field';
import { Stack } from '#client/ui/Layout';
import styles from './Event.module.css';
import type { EventValues, PlacedText } from './values';

interface FieldLook {
  optional?: boolean;
  hint?: string;
  rows?: number;
}

interface Props<Name> {
  form: Form<EventValues>;
  names: Name[];
  place: (name: Name) => PlacedText;
  /** Lays out the fields of one language. */
  children: (field: (name: Name, look?: FieldLook) => ReactNode) => ReactNode;
}

/** Fields in the owner's language, with the other language folded away until it needs a look. */
export function InBothLanguages<Name>({ form, names, place, children }: Props<Name>): ReactNode {
  const { t } = useTranslation('designer');
  const own = useLanguage();
  const other = otherLanguage(own);
  const [isOpen, setOpen] = useState(false);

  const fieldsIn = (language: Language): ReactNode =>
    children((key, { rows, hint, optional } = {}) => {
      const { path, name, text } = place(key);
      const isOutdated = text.outdated === language;
      const props = {
        ...form.bind(`${path}.${language}`),
        optional,
        lang: language,
        autoComplete: 'off',
        label: language === own ? t(`event.${name}`) : `${t(`event.${name}`)} (${t(`event.in.${other}`)})`,
        placeholder: text[otherLanguage(language)],
        hint: isOutdated ? t(`event.outdated.hint.${language}`) : language === own ? hint : undefined,
      };
      return (
        <Stack gap={1}>
          {rows ? <TextArea {...props} rows={rows} /> : <TextField {...props} />}
          {isOutdated && (
            <Checkbox {...form.bind(`${path}.isConfirmed`)} label={t('event.outdated.confirm')} />
          )}
        </Stack>
      );
    });
  const needsLook = names
    .map(place)
    .some(({ path, text }) => text.outdated === other || form.bind(`${path}.${other}`).error);

  return (
    <>
      {fieldsIn(own)}
      <details
        className={styles.translation}
        open={isOpen || needsLook}
        onToggle={(event) => setOpen(event.currentTarget.open)}
      >
        <summary>{t(`event.translate.${other}`)}</summary>
        {fieldsIn(other)}
      </details>
    </>
  );
}
