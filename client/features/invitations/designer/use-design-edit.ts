import type { DesignFields, InvitationDesign } from '#shared/contracts/invitations';
import { type Language, languages } from '#shared/languages';
import { limits } from '#shared/limits';
import { checkLength, tidyLine, tidyParagraphs } from '#shared/rules/text';
import { type Edit, useEdit } from '#client/lib/form/use-edit';
import type { FieldErrors } from '#client/lib/form/use-form';
import { reloadDesign, saveDesign } from './api';

type TypedField = 'fontSize' | 'textColor' | 'backgroundColor' | `texts.${Language}.${'subject' | 'message'}`;
export type DesignValues = Pick<InvitationDesign, 'template' | 'font' | 'align'> & Record<TypedField, string>;
export type DesignEdit = Edit<InvitationDesign, DesignValues, DesignValues>;

export function valuesOf({
  template,
  font,
  align,
  fontSize,
  textColor,
  backgroundColor,
  texts,
}: InvitationDesign): DesignValues {
  return {
    template,
    font,
    align,
    textColor,
    backgroundColor,
    fontSize: String(fontSize),
    'texts.en.subject': texts.en.subject,
    'texts.en.message': texts.en.message,
    'texts.el.subject': texts.el.subject,
    'texts.el.message': texts.el.message,
  };
}

export function designOf(values: DesignValues): Required<DesignFields> {
  const { template, font, align, fontSize, textColor, backgroundColor } = values;
  const wordsIn = (language: Language): DesignFields['texts'][Language] => ({
    subject: tidyLine(values[`texts.${language}.subject`]),
    message: tidyParagraphs(values[`texts.${language}.message`]),
  });
  const texts = { en: wordsIn('en'), el: wordsIn('el') };
  return { template, font, align, textColor, backgroundColor, fontSize: Number(fontSize), texts };
}

function validate(values: DesignValues): FieldErrors<DesignValues> {
  const { texts } = designOf(values);
  const errors: FieldErrors<DesignValues> = {};
  for (const language of languages) {
    errors[`texts.${language}.subject`] = checkLength(texts[language].subject, limits.subject);
    errors[`texts.${language}.message`] = checkLength(texts[language].message, limits.mailText);
  }
  return errors;
}

export function useDesignEdit(
  registryId: string,
  current: InvitationDesign,
  onSaved: () => void,
): DesignEdit {
  return useEdit<InvitationDesign, DesignValues, DesignValues>({
    current,
    valuesOf,
    validate,
    onSaved,
    fieldsOf: (values) => values,
    reload: () => reloadDesign(registryId),
    // The facade takes the whole design. If the rest of it has moved on, the revision is refused.
    send: async (changes, revision) => {
      const latest = await reloadDesign(registryId);
      return saveDesign(registryId, designOf({ ...valuesOf(latest), ...changes }), revision);
    },
  });
}
