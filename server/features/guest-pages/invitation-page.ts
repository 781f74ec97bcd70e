import { invitationOperations, type RsvpAnswer } from '#shared/contracts/invitations';
import { pagePatterns } from '#shared/paths';
import type { FormValues } from '#shared/served-page';
import type { AppContext } from '#server/app-context';
import type { GuestPage } from '#server/http/pages/served/page';
import { validate } from '#server/http/validate';
import type { Content } from '../content/content';
import { answerInvitation, describeInvitation, requireInvited } from '../invitations/rsvp';
import { renderInFrame, unlisted } from './frame';

const { openInvitation, answerInvitation: answering } = invitationOperations;

function answerOf({ attending, partySize, note, diet }: FormValues): RsvpAnswer {
  const isComing = attending === 'true';
  return validate(answering.body, {
    attending: attending ? isComing : undefined,
    partySize: partySize ? Number(partySize) : undefined,
    note,
    diet: isComing ? diet : null,
  }) as RsvpAnswer;
}

export function invitationPage(ctx: AppContext, content: Content): GuestPage {
  return {
    path: pagePatterns.invitation,
    form: {
      async submit({ params, pathname, language }, values) {
        await answerInvitation(ctx, params.token ?? '', answerOf(values));
        return { location: `${pathname}?lang=${language}&reply=sent#reply` };
      },
    },
    async render(call, form) {
      const { token = '' } = call.params;
      const invited = await requireInvited(ctx, token);
      call.caller.rememberInvitation(token);
      const invitation = openInvitation.response.parse(await describeInvitation(ctx, invited, call.language));
      return renderInFrame(ctx, content, call, {
        facts: unlisted,
        answers: { 'GET /invitations/{token}': invitation },
        form,
        source: 'features/invitations/reply/InvitationPage.tsx',
        namespaces: ['reply', 'errors'],
      });
    },
  };
}
