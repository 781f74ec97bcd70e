import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Completion } from '#shared/contracts/receiving';
import { Button, ButtonLink } from '#client/ui/Button';
import { DialogActions } from '#client/ui/Dialog';
import { Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';

/** For an order whose discount the store refused, so that the owner decides whether to go on without it. */
export function HandOver({
  completion,
  onClose,
}: {
  completion: Completion;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['receiving', 'common']);
  // The link works once.
  const [isOpened, setOpened] = useState(false);
  return (
    <>
      <Stack role="status">
        <Notice tone="warning">{t('discount.refused')}</Notice>
      </Stack>
      {isOpened && <p>{t('complete.opened')}</p>}
      <DialogActions>
        <Button variant="secondary" onClick={onClose}>
          {t('common:action.close')}
        </Button>
        {!isOpened && (
          <ButtonLink
            to={completion.checkoutUrl}
            target="_blank"
            rel="noreferrer"
            reloadDocument
            onClick={() => setTimeout(() => setOpened(true))}
          >
            {t('complete.openCheckout')}
            <ExternalLink />
          </ButtonLink>
        )}
      </DialogActions>
    </>
  );
}
