import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { ThanksWording } from '#shared/contracts/thanks';
import { languages } from '#shared/languages';
import { limits } from '#shared/limits';
import { checkLength, tidyParagraphs } from '#shared/rules/text';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useLanguage } from '#client/lib/i18n/language';
import { FormDialog } from '#client/ui/FormDialog';
import { TextArea } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { saveWording } from './api';

interface Props {
  registryId: string;
  wording: ThanksWording;
  onClose: () => void;
}

export function WordingDialog({ registryId, wording, onClose }: Props): ReactNode {
  const { t } = useTranslation(['gifts', 'common']);
  const ownFirst = new Set([useLanguage(), ...languages]);
  const [values, change] = useValues(wording);
  const form = useForm({
    values,
    onChange: change,
    errors: {
      en: checkLength(tidyParagraphs(values.en), limits.mailText),
      el: checkLength(tidyParagraphs(values.el), limits.mailText),
    },
    onSubmit: () => saveWording(registryId, values).then(onClose),
  });
  return (
    <FormDialog title={t('thanks.wording')} onClose={onClose} form={form} action={t('common:action.save')}>
      <Muted>{t('thanks.wordingHint')}</Muted>
      {[...ownFirst].map((language) => (
        <TextArea
          key={language}
          {...form.bind(language)}
          lang={language}
          rows={7}
          label={t(`thanks.in.${language}`)}
        />
      ))}
    </FormDialog>
  );
}
