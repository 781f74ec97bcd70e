import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Outlook } from '#shared/contracts/guests';
import { Notice } from '#client/ui/Notice';

/** What an owner should know before an invitation leaves. */
export function SendingWarnings({ outlook }: { outlook: Outlook }): ReactNode {
  const { t } = useTranslation('sharing');
  const { isOver, isPastDeadline, withoutOwnWording } = outlook;
  const [language] = withoutOwnWording;
  return (
    <>
      {(isOver || isPastDeadline) && (
        <Notice tone="warning">{t(isOver ? 'warn.over' : 'warn.deadline')}</Notice>
      )}
      {withoutOwnWording.length > 1 && <Notice>{t('warn.wording.both')}</Notice>}
      {language && withoutOwnWording.length === 1 && (
        <Notice tone="warning">{t(`warn.wording.${language}`)}</Notice>
      )}
    </>
  );
}
