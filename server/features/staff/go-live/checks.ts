import type { Finding } from '#shared/contracts/go-live';
import type { AppContext } from '#server/app-context';
import { mailTroubleOf, type Mailer } from '#server/platform/mail/mailer';
import { greetedMail } from '#server/platform/mail/template';
import type { Context } from '#server/platform/platform';
import { getUser } from '../../accounts/queries';
import { testMail } from './mails';
import { addressesOf, requireUnpaused } from './store-setup';

function mailFinding(done: Pick<Finding, 'topic' | 'detail'>, attempt: Promise<unknown>): Promise<Finding> {
  return attempt.then(
    () => ({ ...done, outcome: 'ok' }),
    (error: unknown) => ({
      topic: mailTroubleOf(error),
      outcome: 'failed',
      detail: (error as Error).message,
    }),
  );
}

function ownFindings({ config, siteUrl }: Context): Finding[] {
  const { protocol, port } = new URL(siteUrl);
  const place = config.holdingAddress;
  return [
    { topic: 'https', outcome: protocol === 'https:' && !port ? 'ok' : 'warning', detail: siteUrl },
    {
      topic: 'shopAddress',
      outcome: place ? 'ok' : 'failed',
      detail: place ? `${place.address}, ${place.city}` : '',
    },
  ];
}

export async function runChecks(ctx: AppContext, mailer: Mailer): Promise<Finding[]> {
  await requireUnpaused(ctx);
  const [ofStore, ofMail] = await Promise.all([
    ctx.connector.check(ctx.clock, addressesOf(ctx)),
    mailer.verify &&
      mailFinding({ topic: 'mailReach', detail: 'it answers and lets Doro in' }, mailer.verify()),
  ]);
  return [...ownFindings(ctx), ...(ofMail ? [ofMail] : []), ...ofStore];
}

/** It skips the queue, so that the manager learns what the mail server said. */
export async function sendTestMail(ctx: Context, mailer: Mailer, userId: string): Promise<Finding> {
  const user = await getUser(ctx.db, userId);
  return mailFinding(
    { topic: 'mailAccepted', detail: user.email },
    mailer.send(greetedMail(ctx, user, testMail, null)),
  );
}
