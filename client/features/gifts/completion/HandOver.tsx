import { ExternalLink } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Completion } from '#shared/contracts/receiving';
import { useFormats } from '#client/lib/i18n/format';
import { Button, ButtonLink } from '#client/ui/Button';
import { DialogActions } from '#client/ui/Dialog';
import { Muted, Stack } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { CardCode } from '#client/entities/receiving/CardCode';

/** For an order that the store took only in part. The checkout opens in another tab, so the codes stay at hand. */
export function HandOver({
  completion,
  onClose,
}: {
  completion: Completion;
  onClose: () => void;
}): ReactNode {
  const { t } = useTranslation(['receiving', 'cards', 'common']);
  const { money } = useFormats();
  // The link works once.
  const [isOpened, setOpened] = useState(false);
  const unapplied = completion.cards.filter(({ applied }) => !applied);
  return (
    <>
      <Stack role="status">
        {completion.discountRefused && <Notice tone="warning">{t('discount.refused')}</Notice>}
        {unapplied.length > 0 && <p>{t('complete.typeCodes', { count: unapplied.length })}</p>}
      </Stack>
      {unapplied.map(({ code, remainingCents }) => (
        <Stack key={code} gap={1}>
          <CardCode code={code} />
          <Muted>{t('cards:card.remaining', { amount: money(remainingCents) })}</Muted>
        </Stack>
      ))}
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
