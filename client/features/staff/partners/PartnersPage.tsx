import { Handshake } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { PartnerWithSecrets } from '#shared/contracts/partners';
import { useApi } from '#client/lib/api/use-api';
import { Badge } from '#client/ui/Badge';
import { DialogButton } from '#client/ui/DialogButton';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { Heading } from '../parts/Heading';
import { Table } from '../parts/Table';
import { deskPaths } from '../paths';
import { PartnerDialog } from './PartnerDialog';
import { Secrets } from './Secrets';

export function PartnersPage(): ReactNode {
  const { t } = useTranslation('staff');
  const read = useApi('GET /staff/partners', {});
  const [added, setAdded] = useState<PartnerWithSecrets>();
  const partners = read.data?.items;
  return (
    <>
      <Heading title={t('partners.title')} lead={t('partners.lead')}>
        <DialogButton
          variant="primary"
          label={t('partners.add')}
          dialog={(close) => <PartnerDialog onAdded={setAdded} onClose={close} />}
        />
      </Heading>
      {added && <Secrets partner={added} onKept={() => setAdded(undefined)} />}
      <Pending read={read} height="2.5rem" count={3} />
      {partners?.length === 0 && (
        <EmptyState icon={Handshake} title={t('partners.none')} text={t('partners.noneText')} />
      )}
      {partners && partners.length > 0 && (
        <div className="desk-panel">
          <Table
            label={t('partners.title')}
            rows={partners}
            keyOf={({ id }) => id}
            columns={[
              {
                title: t('partners.name'),
                cell: ({ id, name }) => <Link to={deskPaths.partner(id)}>{name}</Link>,
              },
              {
                title: t('partners.state'),
                cell: ({ isSwitchedOff, failingWebhooks: number }) => {
                  if (isSwitchedOff) return <Badge>{t('partners.off')}</Badge>;
                  if (number > 0) return <Badge tone="accent">{t('partners.failing', { number })}</Badge>;
                  return <Badge tone="success">{t('partners.on')}</Badge>;
                },
              },
              { title: t('partners.connectedLists'), isNumeric: true, cell: (each) => each.connectedLists },
            ]}
          />
        </div>
      )}
    </>
  );
}
