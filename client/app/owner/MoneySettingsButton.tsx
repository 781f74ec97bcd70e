import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { DialogButton } from '#client/ui/DialogButton';
import { MoneySettingsDialog } from '#client/features/catalog/MoneySettingsDialog';

export default function MoneySettingsButton({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation('catalog');
  return (
    <DialogButton
      label={t('money.change')}
      dialog={(close) => <MoneySettingsDialog registry={registry} onClose={close} />}
    />
  );
}
