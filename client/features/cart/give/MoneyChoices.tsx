import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Giving } from '#shared/contracts/giving';
import type { Form } from '#client/lib/form/use-form';
import { useIsHydrated } from '#client/lib/served/served-page';
import { RadioGroup } from '#client/ui/Choices';
import type { GiveValues } from './values';

const ways = ['store', 'transfer'] as const;

/** How the money goes, and what it is for. Each is asked only where there is a choice. */
export function MoneyChoices({ giving, form }: { giving: Giving; form: Form<GiveValues> }): ReactNode {
  const { t } = useTranslation('give');
  const { purposes, takesTransfers } = giving;
  const { way, purpose } = form.values;
  const isSurelyTransfer = useIsHydrated() && way === 'transfer';
  return (
    <>
      {takesTransfers && purposes.length > 0 ? (
        <RadioGroup<string>
          {...form.bind('way')}
          legend={t('way.legend')}
          choices={ways.map((value) => ({ value, label: t(`way.${value}`), hint: t(`receives.${value}`) }))}
        />
      ) : (
        <input type="hidden" name="way" value={way} />
      )}
      {purposes.length > 1 && !isSurelyTransfer ? (
        <RadioGroup
          {...form.bind('purpose')}
          legend={t('purpose.legend')}
          choices={purposes.map(({ itemId, name }) => ({
            value: itemId ?? '',
            label: name ?? t('purpose.anything'),
          }))}
        />
      ) : (
        <input type="hidden" name="purpose" value={purpose} />
      )}
    </>
  );
}
