import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { RadioGroup } from '#client/ui/Choices';

/** The value of the choice that stands for a list yet to be made. */
export const newRegistry = 'new';

/** Until the shopper chooses, it is their newest open list. */
export function chosenRegistry(registries: Registry[], chosenId: string | undefined): Registry | undefined {
  if (chosenId) return registries.find(({ id }) => id === chosenId);
  return registries.find(({ status }) => status === 'open') ?? registries[0];
}

interface Props {
  registries: Registry[];
  value: string;
  onChange: (id: string) => void;
  offersNew?: boolean;
  /** In place of those that ask where a product should go. */
  words?: Record<'which' | 'new', string>;
}

export function RegistryChoice({ registries, offersNew, words, ...binding }: Props): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const choices = registries.map(({ id, name, type, status }) => ({
    value: id,
    label: name,
    hint: t(status === 'open' ? `common:eventType.${type}` : 'common:gift.closed'),
  }));
  return (
    <RadioGroup
      {...binding}
      name="registry"
      legend={words?.which ?? t('picker.which')}
      choices={
        offersNew ? [...choices, { value: newRegistry, label: words?.new ?? t('picker.new') }] : choices
      }
    />
  );
}
