import { MailCheck, MailQuestion, MailX } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { isProblem } from '../../../lib/api/api-error';
import { unsubscribe } from '../../../lib/api/sharing';
import { useAction } from '../../../lib/use-action';
import { usePageTitle } from '../../../lib/use-page-title';
import { Button } from '../../../ui/Button';
import { Page } from '../../../ui/Layout';
import { ErrorNotice } from '../../../ui/Notice';
import { EmptyState } from '../../../ui/States';

const icons = { ask: MailX, done: MailCheck, broken: MailQuestion };

/** It asks first, since mail scanners open every link. */
export function UnsubscribePage(): ReactNode {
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
