import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Finding } from '#shared/contracts/go-live';
import { isLanguage } from '#shared/languages';
import { Badge } from '#client/ui/Badge';

function FindingRow({ finding: { topic, subject, outcome, detail } }: { finding: Finding }): ReactNode {
  const { t } = useTranslation('shop');
  const named = isLanguage(subject) ? t(`language.${subject}`) : subject;
  const needsRemedy = outcome === 'failed' || outcome === 'warning';
  return (
    <li data-outcome={outcome}>
      <p>
        <strong>{[t(`check.${topic}.title`), named].filter(Boolean).join(': ')}</strong>{' '}
        <Badge tone={needsRemedy ? 'accent' : outcome === 'ok' ? 'success' : 'plain'}>
          {t(`outcome.${outcome}`)}
        </Badge>
      </p>
      {needsRemedy && <p>{t(`check.${topic}.remedy`)}</p>}
      <span className="desk-small desk-text" lang="en">
        {detail}
      </span>
    </li>
  );
}

export function Findings({ findings }: { findings: Finding[] }): ReactNode {
  return (
    <ul className="desk-findings">
      {findings.map((finding, index) => (
        <FindingRow key={index} finding={finding} />
      ))}
    </ul>
  );
}
