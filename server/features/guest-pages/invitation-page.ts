import type { RsvpAnswer } from '#shared/contracts/answers';
import { invitationOperations } from '#shared/contracts/invitations';
import { type NewReply, replyLinkOperations } from '#shared/contracts/reply-link';
import { pagePatterns } from '#shared/paths';
import { answerIn } from '#shared/rules/answer-form';
import type { FormValues } from '#shared/served-page';
import type { AppContext } from '#server/app-context';
import type { GuestPage } from '#server/http/pages/served/page';
import { validate } from '#server/http/validate';
import { newId } from '#server/platform/ids';
import { invalidField } from '#server/platform/problem';
import type { Content } from '../content/content';
import { openLink, receiveReply } from '../invitations/reply-link/receiving';
import { answerInvitation, describeInvitation, requireInvited } from '../invitations/rsvp';
import { renderInFrame, unlisted } from './frame';

const { openInvitation, answerInvitation: answering } = invitationOperations;
const { openReplyLink, sendReply } = replyLinkOperations;

/** Without a script, nothing has yet asked for the choices that must be made. */
function checkedForm(values: FormValues): RsvpAnswer {
  const isOpen = (name: string): boolean =>
    values.attending === 'true' && name.endsWith('partySize') && !values[name];
  const missing = values.attending ? Object.keys(values).find(isOpen) : 'attending';
  if (missing) throw invalidField(missing, 'required');
  return answerIn(values);
}

export function invitationPage(ctx: AppContext, content: Content): GuestPage {
  return {
    path: pagePatterns.invitation,
    form: {
      async submit({ params, pathname, language }, values) {
        await answerInvitation(
          ctx,
          params.token ?? '',
          validate(answering.body, checkedForm(values)) as RsvpAnswer,
        );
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

/** Made for each visit, since its key is good for one reply. */
export function replyLinkPage(ctx: AppContext, content: Content): GuestPage {
  return {
    path: pagePatterns.replyLink,
    isNeverStored: true,
    form: {
      throttle: 'linkReply',
      async submit({ params, language }, values) {
        const { name = '', contact, key } = values;
        const reply = validate(sendReply.body, { ...checkedForm(values), name, contact }) as NewReply;
        await receiveReply(ctx, params.token ?? '', reply, { key, language });
        // Not by a redirect, whose address would thank everyone to whom it is forwarded.
        return { again: { values: { replied: reply.attending ? 'yes' : 'no' } } };
      },
    },
    async render(call, form) {
      const invitation = openReplyLink.response.parse(
        await openLink(ctx, call.params.token ?? '', call.language),
      );
      return renderInFrame(ctx, content, call, {
        // A group chat shows these beside the link.
        facts: {
          ...unlisted,
          path: call.pathname,
          title: invitation.subject,
          description: invitation.programme.date ?? undefined,
        },
        answers: { 'GET /reply-links/{token}': invitation },
        form: { ...form, values: { ...form?.values, key: newId() } },
        source: 'features/invitations/reply/ReplyLinkPage.tsx',
        namespaces: ['reply', 'errors'],
      });
    },
  };
}
