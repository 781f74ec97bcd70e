import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import type { ListRecord, Sale } from '#shared/contracts/staff-desk';
import { limits } from '#shared/limits';
import { ApiError, isProblem, isTransient } from '#client/lib/api/api-error';
import { useApi } from '#client/lib/api/use-api';
import { useForm } from '#client/lib/form/use-form';
import { useFormats } from '#client/lib/i18n/format';
import { Button } from '#client/ui/Button';
import { Checkbox } from '#client/ui/Choices';
import { useConfirm } from '#client/ui/confirm';
import { TextField } from '#client/ui/Field';
import { Muted } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { refreshDesk, send } from '../api';
import { useOpenBranches } from '../branches/api';
import { BranchSelect } from '../branches/BranchSelect';
import { isWanted, useItemColumns } from '../lists/item-columns';
import { Panel } from '../parts/Panel';
import { ScanFailures } from '../parts/ScanFailures';
import { Table } from '../parts/Table';
import { useFirstField } from '#client/ui/use-first-field';
import { validateText } from '../parts/validation';
import { EarlierSales } from './EarlierSales';
import { allThatIsLeft, holds, itemWithCode, oneMore, readLine } from './sale-lines';
import { UnlistedTable } from './UnlistedTable';
import { issueOf, useUnlisted } from './use-unlisted';

type Values = Record<'giverName' | 'wishes' | 'receipt' | 'branchId' | `item.${string}`, string> & {
  takenAway: boolean;
};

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
  const [typed, setTyped] = useState<Values>({
    giverName: '',
    wishes: '',
    receipt: '',
    branchId: '',
    takenAway: false,
  });
  const onChange = (changes: Partial<Values>): void =>
    setTyped((current) => Object.assign({ ...current }, changes));
  const branches = useOpenBranches();
  const ownBranchId = useApi('GET /me/staff-session', {}).data?.branchId;
  const values: Values = {
    ...Object.fromEntries(record.items.map((item) => [fieldOf(item), ''])),
    ...typed,
    branchId: typed.branchId || (ownBranchId ?? ''),
  };

  const addUnit = (item: Item): void =>
    setTyped((current) => ({ ...current, [fieldOf(item)]: oneMore(current[fieldOf(item)]) }));
  const unlisted = useUnlisted(record.id, ({ sku }) => {
    const item = itemWithCode(record.items, sku);
    if (item?.takes === 'units') addUnit(item);
    return item?.takes === 'units';
  });

  const read = record.items.map((item) => ({ item, ...readLine(item, values[fieldOf(item)] ?? '') }));
  const lines = read.flatMap(({ line }) => line ?? []);
  const isEmpty = lines.length + unlisted.lines.length === 0;
  const expectedTotalCents = read.reduce((total, { cents }) => total + cents, unlisted.totalCents);
  const hasProduct = lines.some(({ quantity }) => quantity) || unlisted.lines.length > 0;
  const matches = (item: Item): boolean => holds(`${item.name} ${item.sku}`, filter);
  // What is in the sale stays in sight, whatever the filter says.
  const shown = record.items.filter((item) => values[fieldOf(item)] || (isWanted(item) && matches(item)));

  /** A whole code leaves the field ready for the next, since a scanner does not wait. A name needs a figure. */
  const takeFilter = (): void => {
    const coded = itemWithCode(record.items, filter);
    const named = coded ? undefined : shown.find((item) => holds(item.name, filter));
    if (named && isWanted(named))
      return element.current?.querySelector<HTMLElement>(`[name="${fieldOf(named)}"]`)?.focus();
    if (coded?.takes === 'units') addUnit(coded);
    else if (coded && isWanted(coded))
      onChange({ [fieldOf(coded)]: values[fieldOf(coded)] || allThatIsLeft(coded) });
    else if (filter.trim()) unlisted.scans.add(filter.trim());
    setFilter('');
  };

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
      branchId: branches.length > 0 && !values.branchId ? { code: 'required' } : null,
    },
    onSubmit: async () => {
      setSentEmpty(isEmpty);
      // The total on screen is not yet that of all that was scanned.
      if (isEmpty || unlisted.scans.isBusy || unlisted.rows.some(issueOf)) return;
      const { giverName, wishes, receipt } = values;
      const body = {
        lines,
        unlisted: unlisted.lines,
        branchId: values.branchId || undefined,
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
      if (isProblem(error, 'price_changed')) void unlisted.reprice();
      if (
        isProblem(
          error,
          'not_enough_left',
          'price_changed',
          'product_unavailable',
          'item_not_found',
          'online_only',
          'branch_closed',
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
          hint={t('sale.filterHint')}
          autoComplete="off"
          value={filter}
          onChange={setFilter}
          // A barcode scanner ends with Enter, which must not send the sale.
          onKeyDown={(event) => {
            if (event.key !== 'Enter') return;
            event.preventDefault();
            takeFilter();
          }}
        />
        <ScanFailures failures={unlisted.scans.failures} />
        <UnlistedTable unlisted={unlisted} />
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
        {branches.length > 0 && (
          <BranchSelect {...form.bind('branchId')} branches={branches} blank={t('branches.choose')} />
        )}
        {hasProduct && <Checkbox {...form.bind('takenAway')} label={t('sale.takenAway')} />}
        {wasSentEmpty && isEmpty && <Notice tone="error">{t('sale.empty')}</Notice>}
        {(isTransient(form.error) && !isProblem(form.error, 'selling_paused')) ||
        isProblem(form.error, 'checkout_in_progress') ? (
          <Notice tone="error">{t('sale.unanswered')}</Notice>
        ) : (
          <ErrorNotice error={form.error} />
        )}
        <Button type="submit" busy={form.busy || unlisted.scans.isBusy}>
          {t('sale.submit')}
        </Button>
      </Panel>
    </form>
  );
}
