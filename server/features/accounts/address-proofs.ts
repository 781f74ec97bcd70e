import { randomInt } from 'node:crypto';
import { codeMinutes, triesPerCode } from '#shared/limits';
import { day, hour, minute, timestamp } from '#server/platform/clock';
import { countHit, takeHitBack } from '#server/platform/db/rate-counts';
import { digest, newSecret, sameSecret } from '#server/platform/ids';
import type { Recipient } from '#server/platform/mail/mailer';
import { queueMail } from '#server/platform/mail/template';
import { isPaused } from '#server/platform/pause';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { keyedHash } from '#server/platform/secrets';
import { inTransaction, type Tx } from '#server/platform/transaction';
import { addressCodeMail, addressTakenMail } from './mails';
import { type AddressProof, deleteProof, findProof, findUserByEmail, saveProof } from './queries';

/** Until then a new code can be asked for without filling in the form again. */
export const proofLifeMs = day;

// These count by e-mail address, so that neither signing up again nor another network address brings more.
const mailLimits = [
  { windowMs: hour, most: 10 },
  { windowMs: day, most: 20 },
];
const wrongCodesPerDay = 30;

const guessesKey = (email: string): string => `guesses ${email}`;

const hashOf = (ctx: Context, id: string, code: string): string => keyedHash(ctx, `code ${id} ${code}`);

const count = async ({ db, clock }: Context, key: string, windowMs: number): Promise<number> =>
  (await countHit(db, digest(key), timestamp(clock), timestamp(clock, windowMs))).hits;

export async function liveProof({ db, clock }: Context, id: string): Promise<AddressProof | undefined> {
  return findProof(db, digest(id), timestamp(clock, -proofLifeMs));
}

export const newCode = (): string => String(randomInt(1_000_000)).padStart(6, '0');

/** Keeps the code for `spendCode`, within its address's limits. The caller mails it. */
export async function saveCode(
  tx: Tx,
  id: string,
  to: Recipient,
  code: string,
  signUp: string | null = null,
): Promise<void> {
  if (await isPaused(tx.db)) throw new ProblemError('mail_paused');
  for (const { windowMs, most } of tx.config.rateLimits ? mailLimits : [])
    if ((await count(tx, `codes ${windowMs} ${to.email}`, windowMs)) > most)
      throw new ProblemError('too_many_codes');
  // Looking costs a hit, which is given back.
  const isGuessedOut = (await count(tx, guessesKey(to.email), day)) > wrongCodesPerDay;
  if (isGuessedOut) throw new ProblemError('too_many_codes');
  await takeHitBack(tx.db, digest(guessesKey(to.email)));
  await saveProof(tx.db, {
    id_hash: digest(id),
    email: to.email,
    sign_up: signUp,
    code_hash: hashOf(tx, id, code),
    wrong_tries: 0,
    sent_at: timestamp(tx.clock),
  });
}

/** A taken address costs the same work and leaves the same row, but no six digits match it, and only its mail says why. */
export async function sendCode(tx: Tx, id: string, to: Recipient, signUp: string | null): Promise<void> {
  const isTaken = (await findUserByEmail(tx.db, to.email)) !== undefined;
  const code = isTaken ? newSecret() : newCode();
  await saveCode(tx, id, to, code, signUp);
  const isSignUp = signUp !== null;
  await (isTaken
    ? queueMail(tx, to, addressTakenMail, { isSignUp })
    : queueMail(tx, to, addressCodeMail, { code, isSignUp }));
}

/** Runs `use` once for the right code. Without a proof, the answer is `missing`. */
export async function spendCode<T>(
  ctx: Platform,
  { id, code, missing }: { id: string; code: string; missing: 'sign_up_gone' | 'code_expired' },
  use: (tx: Tx, proof: AddressProof) => Promise<T>,
): Promise<T> {
  const outcome = await inTransaction(ctx, async (tx) => {
    const proof = await liveProof(tx, id);
    if (!proof) throw new ProblemError(missing);
    if (proof.wrong_tries >= triesPerCode) throw new ProblemError('code_tried_out');
    if (proof.sent_at <= timestamp(tx.clock, -codeMinutes * minute)) throw new ProblemError('code_expired');
    const guesses = guessesKey(proof.email);
    if ((await count(tx, guesses, day)) > wrongCodesPerDay) throw new ProblemError('too_many_codes');
    if (!sameSecret(hashOf(tx, id, code), proof.code_hash)) {
      await saveProof(tx.db, { ...proof, wrong_tries: proof.wrong_tries + 1 });
      // Throwing here would roll the count back.
      return null;
    }
    await takeHitBack(tx.db, digest(guesses));
    await deleteProof(tx.db, proof.id_hash);
    return { used: await use(tx, proof) };
  });
  if (!outcome) throw new ProblemError('code_wrong');
  return outcome.used;
}
