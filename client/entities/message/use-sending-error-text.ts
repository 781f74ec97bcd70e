import { useTranslation } from 'react-i18next';
import { ApiError } from '#client/lib/api/api-error';
import { useErrorText } from '#client/lib/i18n/error-texts';

/** Like `useErrorText`, with the details that a refused batch comes with. */
export function useSendingErrorText(): (error: unknown) => string {
  const { t } = useTranslation(['sharing', 'errors']);
  const errorText = useErrorText();
  return (error) => {
    const problem = error instanceof ApiError ? error.problem : null;
    if (problem?.code === 'quota_reached')
      return `${t('errors:problem.quota_reached')} ${t('leftToday', { left: problem.remaining ?? 0 })}`;
    if (problem?.code === 'recipients_refused')
      return `${t('errors:problem.recipients_refused')} ${t('check', { pieces: problem.rejected?.join(', ') })}`;
    return errorText(error);
  };
}
