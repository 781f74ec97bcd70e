import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isProblem } from '#client/lib/api/api-error';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useFormats } from '#client/lib/i18n/format';
import { useAction } from '#client/lib/use-action';
import { Button } from '#client/ui/Button';
import { confirm, showAlert } from '#client/ui/confirm';
import { Stack } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { ResendConfirmation } from '#client/entities/account/EmailConfirmation';
import { useItems } from '#client/entities/registry/api';
import { collect } from './api';

interface Props {
  registryId: string;
  amountCents: number;
  /** Without it, the whole balance. */
  gift?: { itemId: string; name: string };
}

export function CollectButton({ registryId, amountCents, gift }: Props): ReactNode {
  const { t } = useTranslation('cards');
  const errorText = useErrorText();
  const amount = useFormats().money(amountCents);
  const items = (useItems(registryId).data?.items ?? []).filter(({ id }) => !gift || id === gift.itemId);
  // Having cards does not tell: those sent at closing leave a group gift open.
  const closesGroup = items.some(
    ({ isGroupGifting, collected, fundedCents }) => isGroupGifting && !collected && fundedCents,
  );
  const { run, busy } = useAction((error) =>
    showAlert({
      title: t('collect.failed'),
      message: (
        <Stack>
          <p>{errorText(error)}</p>
          {isProblem(error, 'email_unconfirmed') && <ResendConfirmation />}
        </Stack>
      ),
    }),
  );

  const ask = async (): Promise<void> => {
    const agreed = await confirm({
      title: t('collect.question', { amount }),
      action: t('collect.confirm'),
      message: (
        <Stack gap={3}>
          <p>{gift ? t('collect.text', { name: gift.name }) : t('collect.allText')}</p>
          {closesGroup && <strong>{t(gift ? 'collect.closesGroup' : 'collect.closesGroups')}</strong>}
          {items.some(({ heldCents = 0 }) => heldCents > 0) && <p>{t('collect.held')}</p>}
        </Stack>
      ),
    });
    if (!agreed) return;
    run(async () => {
      await collect(registryId, amountCents, gift?.itemId);
      toast(t('collect.done'));
    });
  };

  return (
    <Button variant={gift ? 'secondary' : 'primary'} busy={busy} onClick={() => void ask()}>
      {gift ? t('collect.action', { amount }) : t('collect.all')}
    </Button>
  );
}
