import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Payout } from '#shared/contracts/gift-cards';
import type { Completion } from '#shared/contracts/receiving';
import type { Registry } from '#shared/contracts/registries';
import { useIsMounted } from '#client/lib/use-is-mounted';
import { Dialog, type DialogProps } from '#client/ui/Dialog';
import { Pending } from '#client/ui/Pending';
import { useGiftCards } from '#client/entities/gift/use-gift-cards';
import { useCompletionOffer } from '#client/entities/receiving/api';
import { CompletionForm } from './CompletionForm';
import { HandOver } from './HandOver';

interface Props extends Pick<DialogProps, 'onClose' | 'hasAddress'> {
  registry: Registry;
  payout: Payout;
  /** Ticked at first; empty for none. */
  itemId: string;
}

export function CompletionDialog({ hasAddress, ...props }: Props): ReactNode {
  const { onClose } = props;
  const { t } = useTranslation('receiving');
  const read = useCompletionOffer(props.registry.id);
  const money = useGiftCards(props.registry.id);
  const isMounted = useIsMounted();
  const [completion, setCompletion] = useState<Completion>();

  const goOn = (made: Completion): void => {
    // An owner who has closed the dialog meanwhile stays on the page.
    if (made.discountRefused || !isMounted()) return setCompletion(made);
    // Whoever comes back finds the page, and not this order half made.
    onClose();
    window.location.assign(made.checkoutUrl);
  };

  return (
    <Dialog title={t('complete.title')} hasAddress={hasAddress} onClose={onClose}>
      <Pending read={read.data ? money : read} height="4rem" count={3} />
      {read.data && money.data && !completion && (
        <CompletionForm
          {...props}
          offer={read.data}
          cards={money.data.items.flatMap(({ cards }) => cards)}
          onMade={goOn}
        />
      )}
      {completion && <HandOver completion={completion} onClose={onClose} />}
    </Dialog>
  );
}
