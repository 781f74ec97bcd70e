import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Alert } from '#shared/contracts/staff-management';
import { limits } from '#shared/limits';
import { parseTypedAmount } from '#shared/rules/typed-amount';
import type { Remedy } from '#shared/vocabulary';
import { isProblem } from '#client/lib/api/api-error';
import { validateAmount } from '#client/lib/form/use-amount';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useErrorText } from '#client/lib/i18n/error-texts';
import { useFormats } from '#client/lib/i18n/format';
import { EmailField } from '#client/ui/EmailField';
import { TextField } from '#client/ui/Field';
import { toast } from '#client/ui/toast';
import { validateEmail } from '#client/entities/account/validation';
import { refreshDesk, send } from '../api';
import { FindAndAttachDialog } from '../lists/AttachDialog';
import { DialogButton } from '#client/ui/DialogButton';
import { FormDialog } from '#client/ui/FormDialog';
import { validateText } from '../parts/validation';

interface RemedyDialogProps {
  alert: Alert;
  remedy: Exclude<Remedy, 'attach'>;
  onClose: () => void;
}

/** Says what a remedy does, and asks for whatever it needs. */
function RemedyDialog({ alert, remedy, onClose }: RemedyDialogProps): ReactNode {
  const { t } = useTranslation(['staff', 'auth']);
  const { money } = useFormats();
  const errorText = useErrorText();
  const [values, onChange] = useValues({ amountCents: '', reason: '', email: '', name: '' });
  const { reason, email, name } = values;
  const owedCents = -(alert.facts.balanceCents ?? 0);
  const form = useForm({
    values,
    onChange,
    errorContexts: { amountCents: 'amount' },
    errors: {
      ...(remedy === 'refunded' && {
        amountCents: validateAmount(values.amountCents, { ...limits.amountCents, min: 0 }),
      }),
      ...(remedy === 'writeOff' && { reason: validateText(reason, limits.staffText) }),
      ...(remedy === 'contact' && {
        email: validateEmail(email),
        name: validateText(name, { ...limits.giverName, min: 1 }),
      }),
    },
    onSubmit: async (attempt) => {
      const body = {
        key: alert.key,
        remedy,
        ...(remedy === 'refunded' && {
          amountCents: parseTypedAmount(values.amountCents).cents ?? undefined,
        }),
        ...(remedy === 'writeOff' && { reason, amountCents: owedCents }),
        ...(remedy === 'contact' && { email, name }),
      };
      const { isSettled } = await send('POST /staff/alerts/remedy', { body }, attempt);
      toast(t(isSettled ? 'alerts.settled' : 'alerts.stillOpen'), isSettled ? 'success' : 'info');
      onClose();
    },
    onError: (error) => {
      if (isProblem(error, 'amount_changed')) void refreshDesk();
      if (!isProblem(error, 'alert_not_found')) return;
      toast(errorText(error), 'info');
      void refreshDesk();
    },
  });
  const action = t(`alerts.remedy.${remedy}.action`);
  return (
    <FormDialog focusesField title={action} action={action} form={form} onClose={onClose}>
      <p>{t(`alerts.remedy.${remedy}.text`, { amount: money(owedCents) })}</p>
      {remedy === 'refunded' && (
        <TextField
          {...form.bind('amountCents')}
          label={t('field.amount')}
          adornment="€"
          inputMode="decimal"
          autoComplete="off"
        />
      )}
      {remedy === 'writeOff' && (
        <TextField {...form.bind('reason')} label={t('field.reason')} autoComplete="off" />
      )}
      {remedy === 'contact' && (
        <>
          <TextField {...form.bind('name')} label={t('field.name')} autoComplete="off" />
          <EmailField {...form.bind('email')} label={t('auth:email')} autoComplete="off" />
        </>
      )}
    </FormDialog>
  );
}

export function RemedyButton({ alert, remedy }: { alert: Alert; remedy: Remedy }): ReactNode {
  const { t } = useTranslation('staff');
  return (
    <DialogButton
      label={t(`alerts.remedy.${remedy}.action`)}
      variant={remedy === 'dismiss' && alert.remedies.length > 1 ? 'quiet' : 'secondary'}
      dialog={(close) =>
        remedy === 'attach' ? (
          <FindAndAttachDialog orderId={alert.facts.orderId} onClose={close} />
        ) : (
          <RemedyDialog alert={alert} remedy={remedy} onClose={close} />
        )
      }
    />
  );
}
