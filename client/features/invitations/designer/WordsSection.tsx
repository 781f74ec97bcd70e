import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { type Language, languages } from '#shared/languages';
import { limits } from '#shared/limits';
import { useLanguage } from '#client/lib/i18n/language';
import { TextArea, TextField } from '#client/ui/Field';
import { Stack } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import type { DesignEdit } from './use-design-edit';

export function WordsSection({
  edit,
  onEnter,
}: {
  edit: DesignEdit;
  onEnter: (language: Language) => void;
}): ReactNode {
  const { t } = useTranslation('designer');
  const ownFirst = new Set([useLanguage(), ...languages]);
  return (
    <Section title={t('words.title')} note={t('words.note')}>
      {[...ownFirst].map((language) => (
        <Stack key={language} onFocus={() => onEnter(language)}>
          <TextField
            {...edit.bind(`texts.${language}.subject`)}
            lang={language}
            label={t(`field.texts.${language}.subject`)}
            counterMax={limits.subject.max}
          />
          <TextArea
            {...edit.bind(`texts.${language}.message`)}
            rows={4}
            lang={language}
            label={t(`field.texts.${language}.message`)}
          />
        </Stack>
      ))}
    </Section>
  );
}
