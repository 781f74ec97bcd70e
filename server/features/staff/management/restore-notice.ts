import { type Language, locales } from '#shared/languages';
import { paths } from '#shared/paths';
import { dismissFlag, raiseFlag } from '#server/platform/alerts/flags';
import { restoredToName } from '#server/platform/backups/restored';
import { readValue } from '#server/platform/db/key-values';
import { greetedMail, type MailTemplate } from '#server/platform/mail/template';
import type { Context } from '#server/platform/platform';
import type { Tx } from '#server/platform/transaction';
import { allOwners } from '../queries';

const inAthens = (instant: string, language: Language): string =>
  new Intl.DateTimeFormat(locales[language], {
    dateStyle: 'long',
    timeStyle: 'short',
    hourCycle: 'h23',
    timeZone: 'Europe/Athens',
  }).format(new Date(instant));

const restoreMail: MailTemplate<string> = {
  en: (moment) => ({
    subject: 'Please check your gift list',
    blocks: [
      `After a technical fault, we had to go back to a copy of our data from ${inAthens(moment, 'en')}, Athens time. Payments are safe at the store, and we put paid gifts back on their lists.`,
      'Whatever you changed after that moment is undone, so please check:',
      {
        list: [
          'who can see your list, and any keys that you revoked',
          'its gifts, your addresses and your deliveries',
          'your guests and their answers',
          'your password, which is the one that you had then',
        ],
      },
      { action: 'See your lists', path: paths.myRegistries },
    ],
  }),
  el: (moment) => ({
    subject: 'Ελέγξτε τη λίστα δώρων σας',
    blocks: [
      `Λόγω τεχνικού προβλήματος, επαναφέραμε ένα αντίγραφο των δεδομένων μας από τις ${inAthens(moment, 'el')}, ώρα Ελλάδας. Οι πληρωμές είναι ασφαλείς στο κατάστημα και τα πληρωμένα δώρα επιστρέφουν στις λίστες τους.`,
      'Ό,τι αλλάξατε μετά από εκείνη τη στιγμή έχει αναιρεθεί, γι’ αυτό ελέγξτε:',
      {
        list: [
          'ποιος βλέπει τη λίστα σας και όσα κλειδιά είχατε ανακαλέσει',
          'τα δώρα της, τις διευθύνσεις και τις παραδόσεις σας',
          'τους καλεσμένους και τις απαντήσεις τους',
          'τον κωδικό σας, που είναι εκείνος που είχατε τότε',
        ],
      },
      { action: 'Οι λίστες σας', path: paths.myRegistries },
    ],
  }),
};

/** For the start. The demo has no real owners to tell. */
export async function offerRestoreMail(ctx: Context): Promise<void> {
  const moment = await readValue(ctx.db, restoredToName);
  if (!moment || !ctx.config.store.live) return;
  const message = `The data comes from a backup or a copy of ${moment}. If the site ran on after that, what owners changed since is undone, and a manager can mail them all from the desk's alerts.`;
  await raiseFlag(ctx, { kind: 'data-restored', subject: 'site' }, message);
}

/** Closing the alert comes first, so that a second press mails nobody. */
export async function mailOwnersOfRestore(tx: Tx, alertKey: string): Promise<void> {
  const moment = await readValue(tx.db, restoredToName);
  if (!moment || !(await dismissFlag(tx.clock, tx.db, alertKey))) return;
  // In this lane they hold up nobody's sign-up code or gift card.
  for (const owner of await allOwners(tx.db))
    await tx.jobs.enqueue('send-mail', greetedMail(tx, owner, restoreMail, moment), {
      lane: 'guest-mail',
      sender: alertKey,
    });
}
