import { type ReactNode, useRef } from 'react';
import { useTranslation } from 'react-i18next';
import type { Questionnaire } from '#shared/contracts/answers';
import { useHasSettled } from '#client/lib/use-has-settled';
import { ConfirmedButton } from '#client/ui/ConfirmedButton';
import { ErrorNotice } from '#client/ui/Notice';
import { Pager, useTrail } from '#client/ui/Pager';
import { Section } from '#client/ui/Section';
import { dropWaitingReplies, useWaitingReplies } from '../../api';
import styles from './Waiting.module.css';
import { WaitingRow } from './WaitingRow';

const fewEnough = 5;

/** Nothing while no reply waits. */
export function WaitingSection({
  registryId,
  asked,
}: {
  registryId: string;
  asked: Questionnaire;
}): ReactNode {
  const { t } = useTranslation(['guests', 'common']);
  const trail = useTrail('waiting', '');
  const { data, error } = useWaitingReplies(registryId, trail.cursor);
  const list = useRef<HTMLUListElement>(null);
  const hasSettled = useHasSettled(data?.total);
  if (!data?.lastId) return <ErrorNotice error={error} />;
  const { items, total, lastId, nextCursor } = data;
  const question = {
    title: t('common:areYouSure'),
    message: t('waiting.dropAllText', { count: total }),
    action: t('waiting.dropAll'),
    destructive: true,
  };
  return (
    <Section title={t('waiting.title', { count: total })} note={t('waiting.note')}>
      <ul ref={list} tabIndex={-1} className={styles.replies}>
        {items.map((reply) => (
          <WaitingRow
            key={reply.id}
            registryId={registryId}
            reply={reply}
            asked={asked}
            disabled={!hasSettled}
          />
        ))}
      </ul>
      <Pager trail={trail} nextCursor={nextCursor} list={list} />
      {total > fewEnough && (
        <div>
          <ConfirmedButton
            variant="quiet"
            question={question}
            onConfirmed={() => dropWaitingReplies(registryId, lastId)}
          />
        </div>
      )}
    </Section>
  );
}
