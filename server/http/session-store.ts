import { callbackify } from 'node:util';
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

export class DatabaseSessionStore extends Store {
  constructor(
    private readonly db: Db,
    private readonly clock: Clock,
  ) {
    super();
  }

  /** Also for a request that express-session does not see. */
  async read(id: string): Promise<SessionData | null> {
    const json = await readSession(this.db, id, timestamp(this.clock));
    return json ? (JSON.parse(json) as SessionData) : null;
  }

  override get = callbackify((id: string) => this.read(id));

  override set = callbackify((id: string, session: SessionData) => {
    const expiresAt = timestamp(this.clock, sessionLifeMs);
    return saveSession(this.db, id, { userId: session.userId, data: JSON.stringify(session), expiresAt });
  });

  override destroy = callbackify((id: string) => deleteSession(this.db, id));
}
