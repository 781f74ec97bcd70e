import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Partner, PartnerWithSecrets } from '#shared/contracts/partners';
import { limits } from '#shared/limits';
import { useForm, useValues } from '#client/lib/form/use-form';
import { TextArea, TextField } from '#client/ui/Field';
import { FormDialog } from '#client/ui/FormDialog';
import { toast } from '#client/ui/toast';
import { send } from '../api';
import { validateText } from '../parts/validation';

interface Props {
  partner?: Partner;
  onAdded?: (partner: PartnerWithSecrets) => void;
  onClose: () => void;
}

const addressesIn = (typed: string): string[] => typed.split(/[,;]?\s+|[,;]$/).filter(Boolean);
const forAddresses = {
  autoComplete: 'off',
  autoCapitalize: 'none',
  spellCheck: false,
  inputMode: 'url',
} as const;

export function PartnerDialog({ partner, onAdded, onClose }: Props): ReactNode {
  const { t } = useTranslation(['staff', 'common']);
  const [values, onChange] = useValues({
    name: partner?.name ?? '',
    origins: partner?.origins.join('\n') ?? '',
    redirectUris: partner?.redirectUris.join('\n') ?? '',
    webhookUrl: partner?.webhookUrl ?? '',
  });
  const form = useForm({
    values,
    onChange,
    errors: {
      name: validateText(values.name, limits.partnerName),
      origins: values.origins.trim() ? null : { code: 'required' },
    },
    onSubmit: async () => {
      const body = {
        ...values,
        origins: addressesIn(values.origins),
        redirectUris: addressesIn(values.redirectUris),
      };
      if (partner) {
        await send('PATCH /staff/partners/{partnerId}', { params: { partnerId: partner.id }, body });
        toast(t('partners.saved'));
      } else {
        const added = await send('POST /staff/partners', { body });
        onAdded?.(added);
      }
      onClose();
    },
  });
  return (
    <FormDialog
      focusesField
      title={partner?.name ?? t('partners.add')}
      action={t('common:action.save')}
      form={form}
      onClose={onClose}
    >
      <TextField
        {...form.bind('name')}
        label={t('partners.name')}
        hint={t('partners.nameHint')}
        autoComplete="off"
      />
      <TextArea
        {...form.bind('origins')}
        {...forAddresses}
        label={t('partners.origins')}
        hint={t('partners.originsHint')}
        rows={2}
      />
      <TextArea
        {...form.bind('redirectUris')}
        {...forAddresses}
        label={t('partners.redirectUris')}
        hint={t('partners.redirectUrisHint')}
        optional
        rows={2}
      />
      <TextField
        {...form.bind('webhookUrl')}
        {...forAddresses}
        label={t('partners.webhookUrl')}
        hint={t('partners.webhookUrlHint')}
        optional
      />
    </FormDialog>
  );
}
