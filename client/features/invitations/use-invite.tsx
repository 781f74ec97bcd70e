import { Stack } from '#client/ui/Layout';
import { useSend } from '#client/entities/message/use-send';
import { track } from '#client/entities/tracking/events';
import { type Audience, readOverview, sendInvitations } from './api';
import { SendingWarnings } from './SendingWarnings';

/** Asks `question`, with any warnings, then sends. Answers whether it did; a failure to send is reported here. */
export function useInvite(registryId: string): (audience: Audience, question: string) => Promise<boolean> {
  const send = useSend();
  return async (audience, question) => {
    const { outlook } = await readOverview(registryId);
    const message = (
      <Stack gap={3}>
        <p>{question}</p>
        <SendingWarnings outlook={outlook} />
      </Stack>
    );
    const wasTaken = await send(message, (key) => sendInvitations(registryId, audience, key));
    if (wasTaken) track('share', { method: 'invitation' });
    return wasTaken;
  };
}
