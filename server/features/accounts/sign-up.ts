import type { Language } from '#shared/languages';
import { timestamp } from '#server/platform/clock';
import { newId, newSecret } from '#server/platform/ids';
import type { Context, Platform } from '#server/platform/platform';
import { ProblemError } from '#server/platform/problem';
import { inTransaction } from '#server/platform/transaction';
import { liveProof, sendCode, spendCode } from './address-proofs';
import { hashNewPassword } from './passwords';
import { insertUser, type User } from './queries';

interface Registration {
  email: string;
  password: string;
  firstName: string;
  lastName: string;
  phone?: string | null;
  marketing?: boolean;
}

type Details = Pick<User, 'email' | 'first_name' | 'last_name' | 'phone' | 'password_hash' | 'language'> & {
  marketing?: true;
};

const proofIdOf = (signUpId: string): string => `sign-up ${signUpId}`;

export async function detailsOf(registration: Registration, language: Language): Promise<Details> {
  return {
    email: registration.email,
    first_name: registration.firstName,
    last_name: registration.lastName,
    phone: registration.phone ?? null,
    password_hash: await hashNewPassword(registration.password),
    language,
    ...(registration.marketing && { marketing: true }),
  };
}

/** For an address that has been proved, so its holder may be told that it is taken. */
export async function createAccount(
  { db, clock }: Pick<Context, 'db' | 'clock'>,
  { marketing, ...details }: Details,
): Promise<User> {
  const user: User = {
    ...details,
    id: newId(),
    email_confirmed_at: timestamp(clock),
    pending_email: null,
    staff_role: null,
    branch_id: null,
    gift_mails: 'each',
    marketing_since: marketing ? timestamp(clock) : null,
    created_at: timestamp(clock),
    deleted_at: null,
  };
  if (!(await insertUser(db, user))) throw new ProblemError('email_taken');
  return user;
}

/** Answers with the sign-up's id, which only the asker learns: the mailed code is useless without it. */
export async function startSignUp(
  ctx: Platform,
  registration: Registration,
  language: Language,
): Promise<string> {
  const [signUpId, details] = [newSecret(), await detailsOf(registration, language)];
  await inTransaction(ctx, (tx) => sendCode(tx, proofIdOf(signUpId), details, JSON.stringify(details)));
  return signUpId;
}

export function resendSignUpCode(ctx: Platform, signUpId: string): Promise<void> {
  return inTransaction(ctx, async (tx) => {
    const signUp = (await liveProof(tx, proofIdOf(signUpId)))?.sign_up;
    if (!signUp) throw new ProblemError('sign_up_gone');
    await sendCode(tx, proofIdOf(signUpId), JSON.parse(signUp) as Details, signUp);
  });
}

export function confirmSignUp(ctx: Platform, signUpId: string, code: string): Promise<User> {
  return spendCode(ctx, { id: proofIdOf(signUpId), code, missing: 'sign_up_gone' }, (tx, proof) =>
    createAccount(tx, JSON.parse(proof.sign_up ?? '') as Details),
  );
}
