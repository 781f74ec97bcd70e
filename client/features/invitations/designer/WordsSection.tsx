import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { readyMessages } from '#shared/invitation-wording';
import { type Language, languages } from '#shared/languages';
import { limits } from '#shared/limits';
import type { RegistryType } from '#shared/vocabulary';
import { useLanguage } from '#client/lib/i18n/language';
import { Button } from '#client/ui/Button';
import { TextArea, TextField } from '#client/ui/Field';
import { Cluster, Stack } from '#client/ui/Layout';
import { Section } from '#client/ui/Section';
import type { DesignEdit } from './use-design-edit';

export function WordsSection({
  type,
  edit,
  onEnter,
}: {
  type: RegistryType;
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
          {edit.values[`texts.${language}.message`] !== readyMessages[type][language] && (
            <Cluster>
              <Button
                variant="quiet"
                onClick={() => edit.bind(`texts.${language}.message`).onChange(readyMessages[type][language])}
              >
                {t(`words.ready.${language}`)}
              </Button>
            </Cluster>
          )}
        </Stack>
      ))}
    </Section>
  );
}
