import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Item } from '#shared/contracts/items';
import type { ListRecord } from '#shared/contracts/staff-desk';
import { request } from '#client/lib/api/request';
import { Button } from '#client/ui/Button';
import { Dialog, DialogActions } from '#client/ui/Dialog';
import { TextField } from '#client/ui/Field';
import { Stack } from '#client/ui/Layout';
import { useFirstField } from '#client/ui/use-first-field';
import { refreshDesk } from '../api';
import { ProductName } from '../parts/ProductName';
import { ScanFailures } from '../parts/ScanFailures';
import { Table } from '../parts/Table';
import { type Scans, useScans } from '../parts/use-scans';

function Scanner({ scans, added }: { scans: Scans; added: Item[] }): ReactNode {
  const { t } = useTranslation('staff');
  const element = useFirstField();
  const [code, setCode] = useState('');
  return (
    <>
      <p>{t('scan.text')}</p>
      <form
        ref={element}
        className="desk-search"
        onSubmit={(event) => {
          event.preventDefault();
          if (code.trim()) scans.add(code.trim());
          setCode('');
        }}
      >
        <TextField name="code" label={t('field.sku')} autoComplete="off" value={code} onChange={setCode} />
        <Button type="submit">{t('scan.add')}</Button>
      </form>
      <ScanFailures failures={scans.failures} />
      <div role="status">
        {added.length > 0 && (
          <Table
            label={t('scan.title')}
            rows={added}
            keyOf={({ id }) => id}
            columns={[
              { title: t('field.product'), cell: (item) => <ProductName of={item} /> },
              { title: t('scan.listed'), isNumeric: true, cell: (item) => item.quantity },
            ]}
          />
        )}
      </div>
    </>
  );
}

export function ScanDialog({ record, onClose }: { record: ListRecord; onClose: () => void }): ReactNode {
  const { t } = useTranslation('staff');
  const [added, setAdded] = useState<Item[]>([]);
  const scans = useScans(async (code) => {
    const item = await request('POST /staff/registries/{id}/items', {
      params: { id: record.id },
      body: { code },
    });
    setAdded((earlier) => [item, ...earlier.filter(({ id }) => id !== item.id)]);
  });
  // Once, and not after each scan, since every read of the record is a line in the history.
  const close = (): void => {
    void refreshDesk();
    onClose();
  };
  return (
    <Dialog title={t('scan.title')} onClose={close}>
      <Stack>
        {record.mayAddProducts ? <Scanner scans={scans} added={added} /> : <p>{t('scan.noConsent')}</p>}
        <DialogActions>
          {!record.mayAddProducts && (
            <Button variant="secondary" onClick={() => void refreshDesk()}>
              {t('scan.again')}
            </Button>
          )}
          <Button variant="secondary" busy={scans.isBusy} onClick={close}>
            {t('scan.close')}
          </Button>
        </DialogActions>
      </Stack>
    </Dialog>
  );
}
