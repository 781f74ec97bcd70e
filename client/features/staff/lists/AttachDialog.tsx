import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { ListSummary } from '#shared/contracts/staff-desk';
import type { Attachment } from '#shared/contracts/staff-management';
import { request } from '#client/lib/api/request';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { Dialog } from '#client/ui/Dialog';
import { TextField } from '#client/ui/Field';
import { Notice } from '#client/ui/Notice';
import { toast } from '#client/ui/toast';
import { recheckAccess, send } from '../api';
import { Facts } from '../parts/Facts';
import { FormDialog } from '#client/ui/FormDialog';
import { ListName, useListName } from '../parts/ListName';
import { Table } from '../parts/Table';
import { parseNumber } from '../parts/validation';
import { ListSearch } from './ListSearch';

const creditsAnything = ({ lines }: Attachment): boolean => lines.some(({ itemId }) => itemId);

function Preview({ attachment }: { attachment: Attachment }): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  return (
    <>
      <Table
        label={t('attach.lines')}
        rows={attachment.lines}
        columns={[
          { title: t('field.product'), cell: (line) => `${line.quantity} × ${line.name}` },
          {
            title: t('attach.credit'),
            isNumeric: true,
            cell: (line) => (line.itemId ? money(line.cents) : t('attach.unlisted')),
          },
        ]}
      />
      <Facts
        areSums
        facts={[
          [t('attach.buyer'), attachment.buyerName],
          [t('field.total'), money(attachment.creditCents)],
        ]}
      />
      {attachment.repaysCents > 0 && <p>{t('attach.repays', { amount: money(attachment.repaysCents) })}</p>}
      <div role="status">
        <Notice tone="warning">
          {attachment.lines
            .filter(({ surplusUnits }) => surplusUnits > 0)
            .map(({ name, surplusUnits }) => `${t('attach.surplus', { name, count: surplusUnits })} `)}
          {t(
            !creditsAnything(attachment)
              ? 'attach.nothing'
              : attachment.isPaid
                ? 'attach.final'
                : 'attach.unpaid',
          )}
        </Notice>
      </div>
    </>
  );
}

interface AttachDialogProps {
  list: ListSummary;
  orderId?: number | null;
  onClose: () => void;
}

/** The first submission previews the order, and only the second attaches it. */
export function AttachDialog({ list, orderId: known, onClose }: AttachDialogProps): ReactNode {
  const { t } = useTranslation('staff');
  const nameOf = useListName();
  const [values, onChange] = useValues({ orderId: String(known ?? '') });
  const [previewed, setPreviewed] = useState<Attachment>();
  const orderId = parseNumber(values.orderId);
  const preview = previewed?.orderId === orderId ? previewed : undefined;
  const isReady = preview !== undefined && creditsAnything(preview);
  const form = useForm({
    values,
    onChange,
    errors: { orderId: orderId ? null : { code: values.orderId ? 'invalid' : 'required' } },
    onError: recheckAccess,
    onSubmit: async () => {
      const params = { id: list.id, orderId: orderId ?? 0 };
      if (!isReady)
        return setPreviewed(await request('GET /staff/registries/{id}/orders/{orderId}', { params }));
      await send('POST /staff/registries/{id}/orders/{orderId}', { params });
      toast(t('attach.done', { order: orderId }));
      onClose();
    },
  });
  return (
    <FormDialog
      focusesField
      title={t('attach.title')}
      action={t(isReady ? 'attach.submit' : 'attach.preview')}
      form={form}
      onClose={onClose}
    >
      <p>{t('attach.text', { list: nameOf(list) })}</p>
      <TextField
        {...form.bind('orderId')}
        label={t('attach.orderId')}
        inputMode="numeric"
        autoComplete="off"
      />
      {preview && <Preview attachment={preview} />}
    </FormDialog>
  );
}

/** For an order whose list has yet to be found. */
export function FindAndAttachDialog(props: Omit<AttachDialogProps, 'list'>): ReactNode {
  const { t } = useTranslation('staff');
  const nameOf = useListName();
  const [search, setSearch] = useState('');
  const [chosen, choose] = useState<ListSummary>();
  if (chosen) return <AttachDialog list={chosen} {...props} />;
  return (
    <Dialog title={t('attach.which')} shape="wide" onClose={props.onClose}>
      <ListSearch
        search={search}
        onSearch={setSearch}
        nameOf={(list) =>
          list.isOwn ? (
            <ListName list={list} />
          ) : (
            <Button variant="quiet" onClick={() => choose(list)}>
              {nameOf(list)}
            </Button>
          )
        }
      />
    </Dialog>
  );
}
