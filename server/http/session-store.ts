import { type SessionData, Store } from 'express-session';
import { type Clock, day, timestamp } from '../platform/clock';
import type { Db } from '../platform/db/schema';
import { deleteSession, readSession, saveSession } from '../platform/db/sessions';

declare module 'express-session' {
  interface SessionData {
    userId: string;
  }
}

export const sessionLifeMs = 30 * day;

type Done<T = undefined> = (error: unknown, value?: T) => void;

function settle<T>(work: Promise<T>, done: Done<T> | undefined): void {
  work.then(
    (value) => done?.(null, value),
    (error: unknown) => done?.(error),
  );
}

export class DatabaseSessionStore extends Store {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {
    super();
  }

  override get(id: string, done: Done<SessionData | null>): void {
    const data = readSession(this.db, id, timestamp(this.clock));
    settle(
      data.then((json) => (json ? (JSON.parse(json) as SessionData) : null)),
      done,
    );
  }

  override set(id: string, session: SessionData, done?: Done<void>): void {
    const expiresAt = timestamp(this.clock, sessionLifeMs);
    settle(
      saveSession(this.db, id, { userId: session.userId, data: JSON.stringify(session), expiresAt }),
      done,
    );
  }

  override destroy(id: string, done?: Done<void>): void {
    settle(deleteSession(this.db, id), done);
  }
}
