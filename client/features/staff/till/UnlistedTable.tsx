import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useFieldErrorText } from '#client/lib/i18n/error-texts';
import { useFormats } from '#client/lib/i18n/format';
import { TextField } from '#client/ui/Field';
import { ProductName } from '../parts/ProductName';
import { Table } from '../parts/Table';
import { issueOf, type Unlisted } from './use-unlisted';

export function UnlistedTable({ unlisted: { rows, setUnits } }: { unlisted: Unlisted }): ReactNode {
  const { t } = useTranslation('staff');
  const { money } = useFormats();
  const fieldErrorText = useFieldErrorText();
  if (rows.length === 0) return null;
  return (
    <Table
      label={t('sale.unlisted')}
      rows={rows}
      keyOf={({ sku }) => sku}
      columns={[
        {
          title: t('sale.unlisted'),
          cell: (row) => (
            <>
              <ProductName of={row} />
              <span className="desk-small">{t('sale.unlistedHint')}</span>
            </>
          ),
        },
        { title: t('field.sku'), cell: ({ sku }) => <span className="desk-code">{sku}</span> },
        { title: t('field.price'), isNumeric: true, cell: ({ priceCents }) => money(priceCents) },
        {
          title: t('sale.sold'),
          isNumeric: true,
          cell: (row) => {
            const issue = issueOf(row);
            return (
              <div className="desk-amount">
                <TextField
                  name={`unlisted.${row.sku}`}
                  value={row.units}
                  onChange={(units) => setUnits(row.sku, units)}
                  error={issue ? fieldErrorText(issue) : undefined}
                  label={t('field.unitsOf', { name: row.name })}
                  adornment={t('sale.unit')}
                  inputMode="numeric"
                  autoComplete="off"
                />
              </div>
            );
          },
        },
      ]}
    />
  );
}
