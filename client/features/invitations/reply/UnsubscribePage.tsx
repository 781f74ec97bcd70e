import { MailCheck, MailQuestion, MailX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { isProblem } from '#client/lib/api/api-error';
import { usePageTitle } from '#client/lib/routing/use-page-title';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { Page } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { EmptyState } from '#client/ui/States';
import { unsubscribe } from './api';

const icons = { ask: MailX, done: MailCheck, broken: MailQuestion };

/** It asks first, since mail scanners open every link. */
export default function UnsubscribePage(): ReactNode {
  const { t } = useTranslation('reply');
  const { token = '' } = useParams();
  const { run, busy, error } = useAction();
  const [isDone, setDone] = useState(false);
  const stage = isDone ? 'done' : isProblem(error, 'code_invalid', 'invalid_input') ? 'broken' : 'ask';
  usePageTitle(t(`unsubscribe.${stage}.title`));

  return (
    <Page width="narrow" aria-live="polite">
      <EmptyState
        icon={icons[stage]}
        heading="h1"
        title={t(`unsubscribe.${stage}.title`)}
        text={t(`unsubscribe.${stage}.text`)}
      >
        {stage === 'ask' && (
          <Button busy={busy} onClick={() => run(() => unsubscribe(token).then(() => setDone(true)))}>
            {t('unsubscribe.action')}
          </Button>
        )}
      </EmptyState>
      {stage === 'ask' && <ErrorNotice error={error} />}
    </Page>
  );
}
