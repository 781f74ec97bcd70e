import { Lock } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { Card } from '#client/ui/Layout';
import { ErrorNotice, Notice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { EmptyState } from '#client/ui/States';
import { clearUndelivered, useSharing } from './api';
import { CardSection } from './CardSection';
import { ConnectionsSection } from './ConnectionsSection';
import { EmbedSection } from './EmbedSection';
import { KeysSection } from './KeysSection';
import { LinkSection } from './LinkSection';
import { MailSection } from './MailSection';
import { SmsSection } from './SmsSection';

function Undelivered({ registryId, recipients }: { registryId: string; recipients: string[] }): ReactNode {
  const { t } = useTranslation(['sharing', 'common']);
  const { run, busy, error } = useAction();
  const dismiss = (
    <Button variant="secondary" busy={busy} onClick={() => run(() => clearUndelivered(registryId))}>
      {t('common:action.ok')}
    </Button>
  );
  return (
    <>
      <Notice tone="error" action={dismiss}>
        {t('undelivered', { recipients: recipients.join(', ') })}
      </Notice>
      <ErrorNotice error={error} />
    </>
  );
}

function Ways({ registry }: { registry: Registry }): ReactNode {
  const { t } = useTranslation(['sharing', 'owner']);
  const read = useSharing(registry.id);
  if (registry.privacy === 'private') {
    return (
      <>
        <Card>
          <EmptyState icon={Lock} title={t('private.title')} text={t('private.text')}>
            <ButtonLink to={paths.ownerPage('privacy', registry.id)}>
              {t('owner:sections.privacy')}
            </ButtonLink>
          </EmptyState>
        </Card>
        <CardSection registry={registry} />
      </>
    );
  }
  if (!read.data) return <Pending read={read} height="12rem" count={2} />;
  const { url, smsText, embedHtml, embedScriptHtml, undelivered } = read.data;
  return (
    <>
      <LinkSection registry={registry} url={url} />
      <MailSection registry={registry} />
      {undelivered.length > 0 && <Undelivered registryId={registry.id} recipients={undelivered} />}
      {smsText && <SmsSection registry={registry} text={smsText} />}
      <CardSection registry={registry} listUrl={url} />
      <EmbedSection registry={registry} html={`${embedHtml}\n${embedScriptHtml}`} />
    </>
  );
}

export default function SharePage({ registry }: { registry: Registry }): ReactNode {
  return (
    <>
      <Ways registry={registry} />
      {/* Keys open a private registry too, so they must stay revocable. */}
      <ConnectionsSection registryId={registry.id} />
      <KeysSection key={registry.id} registryId={registry.id} />
    </>
  );
}
