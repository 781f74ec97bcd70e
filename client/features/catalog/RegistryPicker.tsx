import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ProductDetails } from '#shared/contracts/catalog';
import type { NewItem } from '#shared/contracts/items';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useSubmission } from '#client/lib/form/use-form';
import { ButtonLink } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { Dialog } from '#client/ui/Dialog';
import { DialogForm } from '#client/ui/FormDialog';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { toast } from '#client/ui/toast';
import { useMyRegistries } from '#client/entities/registry/api';
import { chosenRegistry, RegistryChoice } from '#client/entities/registry/RegistryChoice';
import { addItem, useItemsIfAny } from './api';
import { listedAs } from './listed';
import { ListedNotice } from './ListedNotice';

interface Props {
  product: ProductDetails;
  choice: NewItem;
  onClose: () => void;
  onDone: (() => void) | undefined;
}

function Choosing({
  product,
  choice,
  onClose,
  onDone,
  registries,
}: Props & { registries: Registry[] }): ReactNode {
  const { t } = useTranslation(['catalog', 'common']);
  const [chosenId, setChosenId] = useState<string>();
  const [wantsGroup, setWantsGroup] = useState<boolean>();
  const registry = chosenRegistry(registries, chosenId);

  const listed = listedAs(useItemsIfAny(registry?.id), choice);
  const isGroup =
    !product.isVirtual && (listed?.isGroupGifting ?? wantsGroup ?? registry?.type === 'group-activity');
  const form = useSubmission(async () => {
    if (!registry) return;
    const { name, quantity } = await addItem(registry.id, isGroup ? { ...choice, kind: 'group' } : choice);
    toast(t(quantity === choice.quantity ? 'added' : 'raised', { name, quantity }));
    onClose();
    onDone?.();
  });

  if (!registry) {
    return (
      <>
        <p>{t('picker.none')}</p>
        <ButtonLink size="large" to={paths.createRegistry()}>
          {t('common:nav.createRegistry')}
        </ButtonLink>
      </>
    );
  }

  return (
    <DialogForm form={form} action={t('addToList')} onClose={onClose}>
      <RegistryChoice registries={registries} value={registry.id} onChange={setChosenId} />
      {listed ? (
        <ListedNotice item={listed} effect="raises" />
      ) : product.isVirtual ? (
        <Notice>{t('virtualNote')}</Notice>
      ) : (
        <Checkbox
          name="group"
          value={isGroup}
          onChange={setWantsGroup}
          label={t('group.label')}
          hint={t('group.hint')}
        />
      )}
    </DialogForm>
  );
}

/** Asks which of the shopper's registries a product goes on. */
export function RegistryPicker(props: Props): ReactNode {
  const { t } = useTranslation('catalog');
  const read = useMyRegistries();
  return (
    <Dialog title={t('shop.addToRegistry')} onClose={props.onClose}>
      <Pending read={read} height="4rem" count={2} />
      {read.data && <Choosing {...props} registries={read.data.items} />}
    </Dialog>
  );
}
