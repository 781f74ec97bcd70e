import { Stack } from '#client/ui/Layout';
import { useMailing } from '#client/entities/message/use-mailing';
import { track } from '#client/entities/tracking/events';
import { type Audience, readOverview, sendInvitations } from './api';
import { SendingWarnings } from './SendingWarnings';
import type { Attempt } from '#client/lib/api/request';

/** Asks `question`, with any warnings, then sends. Answers whether it did; a failure to send is reported here. */
export function useInvite(
  registryId: string,
): (audience: Audience, question: string, attempt: Attempt) => Promise<boolean> {
  const { ask, tell, alert } = useMailing();
  return async (audience, question, attempt) => {
    const { outlook } = await readOverview(registryId);
    const message = (
      <Stack gap={3}>
        <p>{question}</p>
        <SendingWarnings outlook={outlook} />
      </Stack>
    );
    if (!(await ask(message))) return false;
    const sent = await sendInvitations(registryId, audience, attempt).catch(alert);
    if (!sent) return false;
    tell(sent);
    track('share', { method: 'invitation' });
    return true;
  };
}
