import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { limits } from '#shared/limits';
import { checkLength, tidyLine, tidyParagraphs } from '#shared/rules/text';
import type { FieldErrors, Form } from '#client/lib/form/use-form';
import { Checkbox } from '#client/ui/Choices';
import { TextArea, TextField } from '#client/ui/Field';

export type Giver = Record<'giverName' | 'wishes', string> & Record<'asInvited', boolean>;

export function validateGiver({ giverName, wishes }: Giver): FieldErrors<Giver> {
  return {
    giverName: checkLength(tidyLine(giverName), { ...limits.giverName, min: 1 }),
    wishes: checkLength(tidyParagraphs(wishes), limits.wishes),
  };
}

export function GiverFields({
  bind,
  invitedAs,
}: Pick<Form<Giver>, 'bind'> & { invitedAs?: string }): ReactNode {
  const { t } = useTranslation('cart');
  return (
    <>
      <TextField
        {...bind('giverName')}
        label={t('card.from')}
        hint={invitedAs ? undefined : t('card.fromHint')}
        autoComplete="name"
      />
      {/* An invitation can be passed on, and its guest must not be thanked for another's gift. */}
      {invitedAs && <Checkbox {...bind('asInvited')} label={t('card.invited', { name: invitedAs })} />}
      <TextArea
        {...bind('wishes')}
        rows={2}
        label={t('card.wishes')}
        optional
        counterMax={limits.wishes.max}
      />
    </>
  );
}
