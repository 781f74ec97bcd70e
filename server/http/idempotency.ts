import { setTimeout as sleep } from 'node:timers/promises';
import type { Request } from 'express';
import type { Operation } from '#shared/contracts/operation';
import { day, minute, timestamp } from '../platform/clock';
import { claimReply, findReply, updateReply } from '../platform/db/replies';
import { digest } from '../platform/ids';
import type { Platform } from '../platform/platform';
import { ProblemError } from '../platform/problem';
import { accessLevelOf } from './access-levels';

type Work = () => Promise<unknown>;

/** How long a repeat waits for another replica, which may have died, to finish the first request. */
const claimLastsMs = minute;

/** Checkout keeps its keys itself, since its links must be fresh each time and never stored. */
export function isReplayed(operation: Operation): boolean {
  const { method, response, answersWithSecret } = operation;
  return (
    method === 'POST' && accessLevelOf(operation).needsAccount && response !== undefined && !answersWithSecret
  );
}

/** Gives a POST that repeats an `Idempotency-Key` the first one's answer, for a day. A refusal is not kept. */
export class IdempotentReplies {
  private readonly turns = new Map<string, Promise<unknown>>();

  constructor(private readonly platform: Platform) {}

  answer(operation: Operation, request: Request, userId: string | null, work: Work): Promise<unknown> {
    const key = request.get('idempotency-key');
    if (!key || operation.method !== 'POST') return work();
    const keyHash = digest(`${userId} ${key}`);
    return this.inTurn(
      keyHash,
      userId && isReplayed(operation) ? () => this.once(keyHash, userId, request, work) : work,
    );
  }

  /** A double click sends one key twice at once; the second request waits for the first. */
  private inTurn(keyHash: string, work: Work): Promise<unknown> {
    const turn = (this.turns.get(keyHash) ?? Promise.resolve()).then(work, work).finally(() => {
      if (this.turns.get(keyHash) === turn) this.turns.delete(keyHash);
    });
    this.turns.set(keyHash, turn);
    return turn;
  }

  private async once(keyHash: string, userId: string, request: Request, work: Work): Promise<unknown> {
    const { db, clock } = this.platform;
    const sent: unknown = request.body;
    const requestHash = digest(
      request.originalUrl + (Buffer.isBuffer(sent) ? sent.toString('base64') : JSON.stringify(sent ?? {})),
    );
    const claim = { key_hash: keyHash, user_id: userId, request_hash: requestHash, body: null };
    while (
      !(await claimReply(db, { ...claim, expires_at: timestamp(clock, claimLastsMs) }, timestamp(clock)))
    ) {
      const earlier = await findReply(db, keyHash, timestamp(clock));
      if (earlier && earlier.request_hash !== requestHash) throw new ProblemError('idempotency_key_reused');
      if (earlier?.body) return JSON.parse(earlier.body) as unknown;
      await sleep(100);
    }

    const body = await work().catch(async (error: unknown) => {
      await updateReply(db, keyHash, { expires_at: timestamp(clock) });
      throw error;
    });
    await updateReply(db, keyHash, { body: JSON.stringify(body), expires_at: timestamp(clock, day) });
    return body;
  }
}
