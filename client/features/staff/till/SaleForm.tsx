import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import type { ListRecord, Sale } from '#shared/contracts/staff-desk';
import { limits } from '#shared/limits';
import { foldText } from '#shared/rules/text';
import { ApiError, isProblem, isTransient } from '#client/lib/api/api-error';
import { useForm, useValues } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { useConfirm } from '#client/ui/confirm';
import { TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { refreshDesk, send } from '../api';
import { isWanted, useItemColumns } from '../lists/item-columns';
import { Panel } from '../parts/Panel';
import { Table } from '../parts/Table';
import { useFirstField } from '#client/ui/use-first-field';
import { validateText } from '../parts/validation';
import { EarlierSales } from './EarlierSales';
import { readLine } from './sale-lines';

type Values = Record<'giverName' | 'wishes' | 'receipt' | `item.${string}`, string> & { takenAway: boolean };

const fieldOf = (item: Item): `item.${string}` => `item.${item.id}`;

export function SaleForm({
  record,
  onSend,
  onSold,
}: {
  record: ListRecord;
  onSend: () => void;
  onSold: (sale: Sale) => void;
}): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const confirm = useConfirm();
  const element = useFirstField();
  const columns = useItemColumns();
  const [filter, setFilter] = useState('');
  const [wasSentEmpty, setSentEmpty] = useState(false);
  const [typed, onChange] = useValues<Values>({ giverName: '', wishes: '', receipt: '', takenAway: false });
  const values: Values = { ...Object.fromEntries(record.items.map((item) => [fieldOf(item), ''])), ...typed };

  const read = record.items.map((item) => ({ item, ...readLine(item, values[fieldOf(item)] ?? '') }));
  const lines = read.flatMap(({ line }) => line ?? []);
  const expectedTotalCents = read.reduce((total, { cents }) => total + cents, 0);
  const hasProduct = lines.some(({ quantity }) => quantity);
  const matches = (item: Item): boolean =>
    foldText(`${item.name} ${item.sku}`).includes(foldText(filter.trim()));
  // What is in the sale stays in sight, whatever the filter says.
  const shown = record.items.filter((item) => values[fieldOf(item)] || (isWanted(item) && matches(item)));

  const form = useForm<Values>({
    values,
    onChange,
    errorContexts: Object.fromEntries(
      record.items.filter(({ takes }) => takes === 'amount').map((item) => [fieldOf(item), 'amount']),
    ),
    errors: {
      ...Object.fromEntries(read.map(({ item, issue }) => [fieldOf(item), issue])),
      giverName: validateText(values.giverName, { ...limits.giverName, min: 1 }),
      wishes: validateText(values.wishes, limits.wishes),
      receipt: validateText(values.receipt, limits.receipt),
    },
    onSubmit: async () => {
      setSentEmpty(lines.length === 0);
      if (lines.length === 0) return;
      const { giverName, wishes, receipt } = values;
      const body = {
        lines,
        giverName,
        wishes,
        receipt,
        takenAway: hasProduct && values.takenAway,
        expectedTotalCents,
      };
      const sell = (otherThanOrderIds?: number[]): Promise<Sale> =>
        send('POST /staff/registries/{id}/sales', {
          params: { id: record.id },
          body: { ...body, otherThanOrderIds },
        });
      const askAbout = async (error: unknown): Promise<Sale> => {
        const sales = error instanceof ApiError ? error.problem?.sales : undefined;
        if (!sales) throw error;
        const isAnother = await confirm({
          title: t('sale.doubt.title'),
          message: <EarlierSales sales={sales} giverName={giverName} totalCents={expectedTotalCents} />,
          action: t('sale.doubt.another'),
          cancelLabel: t('sale.doubt.same'),
        });
        if (!isAnother) throw error;
        return sell(sales.map(({ orderId }) => orderId));
      };
      onSold(await sell().catch(askAbout));
    },
    // Not after a lost reply: the sale may have taken the last unit, and the form must still let it be sent again.
    onError: (error) => {
      if (
        isProblem(
          error,
          'not_enough_left',
          'price_changed',
          'product_unavailable',
          'item_not_found',
          'online_only',
        )
      )
        void refreshDesk();
    },
  });

  return (
    <form
      ref={element}
      className="desk-sale"
      noValidate
      onSubmit={(event) => {
        onSend();
        form.submit(event);
      }}
    >
      <Panel title={t('sale.what')}>
        <TextField
          name="filter"
          type="search"
          label={t('sale.filter')}
          autoComplete="off"
          value={filter}
          onChange={setFilter}
          // A barcode scanner ends with Enter, which must not send the sale.
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            const first = shown.find(matches);
            if (first) element.current?.querySelector<HTMLElement>(`[name="${fieldOf(first)}"]`)?.focus();
          }}
        />
        {shown.length === 0 ? (
          <Muted>{t('sale.nothing')}</Muted>
        ) : (
          <Table
            label={t('sale.what')}
            rows={shown}
            keyOf={({ id }) => id}
            columns={[
              ...columns,
              {
                title: t('sale.sold'),
                isNumeric: true,
                cell: (item) =>
                  record.onlineOnlyItemIds.includes(item.id) && !values[fieldOf(item)] ? (
                    <Muted>{t('sale.onlineOnly')}</Muted>
                  ) : (
                    <div className="desk-amount">
                      <TextField
                        {...form.bind(fieldOf(item))}
                        label={t(item.takes === 'units' ? 'field.unitsOf' : 'field.amountFor', {
                          name: item.name,
                        })}
                        adornment={item.takes === 'units' ? t('sale.unit') : '€'}
                        inputMode={item.takes === 'units' ? 'numeric' : 'decimal'}
                        autoComplete="off"
                      />
                    </div>
                  ),
              },
            ]}
          />
        )}
      </Panel>
      <Panel title={t('sale.total', { amount: money(expectedTotalCents) })}>
        <TextField {...form.bind('giverName')} label={t('sale.giverName')} autoComplete="off" />
        <TextField {...form.bind('wishes')} label={t('sale.wishes')} optional autoComplete="off" />
        <TextField {...form.bind('receipt')} label={t('field.receipt')} autoComplete="off" />
        {hasProduct && <Checkbox {...form.bind('takenAway')} label={t('sale.takenAway')} />}
        {wasSentEmpty && lines.length === 0 && <Notice tone="error">{t('sale.empty')}</Notice>}
        {(isTransient(form.error) && !isProblem(form.error, 'selling_paused')) ||
        isProblem(form.error, 'checkout_in_progress') ? (
          <Notice tone="error">{t('sale.unanswered')}</Notice>
        ) : (
          <ErrorNotice error={form.error} />
        )}
        <Button type="submit" busy={form.busy}>
          {t('sale.submit')}
        </Button>
      </Panel>
    </form>
  );
}
