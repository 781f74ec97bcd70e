import { type ReactNode, useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { PartnerWithSecrets } from '#shared/contracts/partners';
import { Button } from '#client/ui/Button';
import { copyText } from '#client/ui/copy-text';
import { Cluster } from '#client/ui/Layout';
import { toast } from '#client/ui/toast';
import { Facts } from '../parts/Facts';
import { Panel } from '../parts/Panel';

/** Not a dialog, which a stray tap would close with the only copy of the secrets in it. */
export function Secrets({ partner, onKept }: { partner: PartnerWithSecrets; onKept: () => void }): ReactNode {
  const { t } = useTranslation('staff');
  const top = useRef<HTMLDivElement>(null);
  useEffect(() => void top.current?.scrollIntoView({ block: 'nearest' }), [partner]);
  const lines = (['id', 'secret', 'webhookSecret'] as const).map((name) => ({
    label: t(`partners.${name}`),
    value: partner[name],
  }));
  const copy = async (): Promise<void> => {
    const text = lines.map(({ label, value }) => `${label}: ${value}`).join('\n');
    if (await copyText(text, t('partners.copy'))) toast(t('partners.copied'));
  };
  return (
    <div ref={top} role="status">
      <Panel title={t('partners.secretsOf', { name: partner.name })} note={t('partners.secretsOnce')}>
        <Facts
          areLong
          facts={lines.map(({ label, value }) => [
            label,
            <span key={label} className="desk-secret" translate="no">
              {value}
            </span>,
          ])}
        />
        <Cluster gap={2}>
          <Button onClick={() => void copy()}>{t('partners.copy')}</Button>
          <Button variant="secondary" onClick={onKept}>
            {t('partners.kept')}
          </Button>
        </Cluster>
      </Panel>
    </div>
  );
}
