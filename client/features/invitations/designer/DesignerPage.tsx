import { Send } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { EventDetails } from '#shared/contracts/event';
import type { InvitationDesign } from '#shared/contracts/invitations';
import type { Registry } from '#shared/contracts/registries';
import { paths } from '#shared/paths';
import { useLanguage } from '#client/lib/i18n/language';
import { useAction } from '#client/lib/use-action';
import { Button, ButtonLink } from '#client/ui/Button';
import { ConflictNotice } from '#client/ui/ConflictNotice';
import { Stack } from '#client/ui/Layout';
import { ErrorNotice } from '#client/ui/Notice';
import { Pending } from '#client/ui/Pending';
import { useLeaveWarning } from '#client/ui/use-leave-warning';
import { useAccount } from '#client/entities/account/session';
import { useEvent } from '#client/entities/event/api';
import { useDesign } from '#client/entities/invitation/api';
import { ObstacleNotice } from '#client/entities/message/ObstacleNotice';
import { useSendingObstacle } from '#client/entities/message/use-sending-obstacle';
import styles from './Designer.module.css';
import { LookSection } from './LookSection';
import { Preview } from './Preview';
import { TemplateSection } from './TemplateSection';
import { type Intent, useAfterSave } from './use-after-save';
import { designOf, useDesignEdit } from './use-design-edit';
import { useDesignSummary } from './use-design-summary';
import { WordsSection } from './WordsSection';

interface DesignerProps {
  registry: Registry;
  saved: InvitationDesign;
  event: EventDetails;
}

function Designer({ registry, saved, event }: DesignerProps): ReactNode {
  const { t } = useTranslation(['designer', 'sharing', 'owner', 'common']);
  const account = useAccount();
  const obstacle = useSendingObstacle(registry);
  const read = useDesignSummary();
  const [language, setLanguage] = useState(useLanguage());
  const [intent, setIntent] = useState<Intent>('save');
  const afterSave = useAfterSave(registry.id, language);
  const followUp = useAction();
  const edit = useDesignEdit(registry.id, saved, () => followUp.run(afterSave[intent]));
  const { backgroundImage } = saved;
  useLeaveWarning(edit.isDirty);

  // Every button saves first, so what is sent is what the preview shows.
  const submitting = (wanted: Intent): { type: 'submit'; busy: boolean; onClick: () => void } => ({
    type: 'submit',
    busy: intent === wanted && (edit.busy || followUp.busy),
    onClick: () => {
      if (!edit.busy) setIntent(wanted);
    },
  });

  return (
    <form noValidate className={styles.form} onSubmit={edit.submit}>
      <TemplateSection edit={edit} />
      <div className={styles.designer}>
        <WordsSection type={registry.type} edit={edit} onEnter={setLanguage} />
        <Preview
          registry={registry}
          design={{ ...designOf(edit.values), backgroundImage }}
          programme={event.programmes[language]}
          language={language}
          onLanguage={setLanguage}
        />
        <LookSection registryId={registry.id} edit={edit} hasPicture={backgroundImage !== null} />
      </div>
      <Stack gap={3}>
        <ConflictNotice conflict={edit.conflict} read={read} />
        <ObstacleNotice registry={registry} />
        <ErrorNotice error={edit.error ?? followUp.error} />
        <div className={styles.buttons}>
          <ButtonLink variant="quiet" to={paths.ownerPage('guests', registry.id)}>
            {t('back')}
          </ButtonLink>
          <Button variant="secondary" {...submitting('save')}>
            {t(edit.conflict ? 'owner:conflict.saveMine' : 'common:action.save')}
          </Button>
          <Button
            variant="secondary"
            disabled={!account?.emailConfirmed || Boolean(edit.conflict)}
            {...submitting('test')}
          >
            {t('test')}
          </Button>
          <Button disabled={obstacle !== null || Boolean(edit.conflict)} {...submitting('send')}>
            <Send />
            {t('sharing:send')}
          </Button>
        </div>
      </Stack>
    </form>
  );
}

export default function DesignerPage({ registry }: { registry: Registry }): ReactNode {
  const read = useDesign(registry.id);
  const eventRead = useEvent(registry.id);
  if (!read.data) return <Pending read={read} height="16rem" count={2} />;
  if (!eventRead.data) return <Pending read={eventRead} height="16rem" count={2} />;
  return <Designer registry={registry} saved={read.data} event={eventRead.data} />;
}
