import { FileQuestion } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Partner, PartnerWithSecrets } from '#shared/contracts/partners';
import { daysFormerSecretWorks } from '#shared/limits';
import { useApi } from '#client/lib/api/use-api';
import { useMoment } from '#client/lib/i18n/use-moment';
import { ButtonLink } from '#client/ui/Button';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { DialogButton } from '#client/ui/DialogButton';
import { Cluster } from '#client/ui/Layout';
import { Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { send } from '../api';
import { Facts } from '../parts/Facts';
import { Heading } from '../parts/Heading';
import { Panel } from '../parts/Panel';
import { deskPaths } from '../paths';
import { PartnerDialog } from './PartnerDialog';
import { Secrets } from './Secrets';
import { WebhooksPanel } from './WebhooksPanel';

function SecretsPanel({ partner }: { partner: Partner }): ReactNode {
  const { t } = useTranslation('staff');
  const moment = useMoment();
  const [rotated, setRotated] = useState<PartnerWithSecrets>();
  const { name: title, formerSecretsEndAt: endAt } = partner;
  const params = { partnerId: partner.id };
  if (rotated) return <Secrets partner={rotated} onKept={() => setRotated(undefined)} />;
  return (
    <Panel
      title={t('partners.secrets')}
      note={endAt ? t('partners.formerUntil', { moment: moment(endAt) }) : t('partners.secretsHidden')}
    >
      <Cluster gap={2}>
        <ConfirmedButton
          question={{
            title,
            message: t('partners.rotateText', { days: daysFormerSecretWorks }),
            action: t('partners.rotate'),
          }}
          onConfirmed={async () =>
            setRotated(await send('POST /staff/partners/{partnerId}/secrets', { params }))
          }
        />
        {endAt && (
          <ConfirmedButton
            question={{ title, message: t('partners.endText'), action: t('partners.end'), destructive: true }}
            onConfirmed={() => send('DELETE /staff/partners/{partnerId}/former-secrets', { params })}
          />
        )}
      </Cluster>
    </Panel>
  );
}

export function PartnerPage({ id }: { id: string }): ReactNode {
  const { t } = useTranslation('staff');
  const read = useApi('GET /staff/partners', {});
  const partner = read.data?.items.find((each) => each.id === id);
  if (!read.data) return <Pending read={read} height="8rem" count={2} />;
  if (!partner) return <EmptyState icon={FileQuestion} heading="h1" title={t('frame.notFound')} />;
  const { name, isSwitchedOff } = partner;
  const switching = isSwitchedOff ? 'switchOn' : 'switchOff';
  return (
    <>
      <Heading title={name}>
        <ButtonLink variant="quiet" to={deskPaths.partners}>
          {t('partners.all')}
        </ButtonLink>
      </Heading>
      {isSwitchedOff && <Notice>{t('partners.isOff')}</Notice>}
      <div className="desk-grid">
        <Panel title={t('partners.details')}>
          <Facts
            areLong
            facts={[
              [t('partners.id'), id],
              [t('partners.origins'), partner.origins.join('\n')],
              [t('partners.redirectUris'), partner.redirectUris.join('\n')],
              [t('partners.webhookUrl'), partner.webhookUrl],
              [t('partners.connectedLists'), partner.connectedLists],
            ]}
          />
          <Cluster gap={2}>
            <DialogButton
              label={t('partners.change')}
              dialog={(close) => <PartnerDialog partner={partner} onClose={close} />}
            />
            <ConfirmedButton
              question={{
                title: name,
                message: t(`partners.${switching}Text`),
                action: t(`partners.${switching}`),
                destructive: !isSwitchedOff,
              }}
              onConfirmed={() =>
                send('PATCH /staff/partners/{partnerId}', {
                  params: { partnerId: id },
                  body: { isSwitchedOff: !isSwitchedOff },
                })
              }
            />
          </Cluster>
        </Panel>
        <SecretsPanel partner={partner} />
      </div>
      {partner.webhookUrl && <WebhooksPanel partner={partner} />}
    </>
  );
}
