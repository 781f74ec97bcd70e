export interface Clock {
  now(): Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

/** Instants are stored as RFC 3339 text in UTC, which sorts alike on every database. */
export function timestamp(clock: Clock, offsetMs = 0): string {
  return later(clock.now(), offsetMs);
}

export function later(instant: Date | string, offsetMs: number): string {
  return new Date(new Date(instant).getTime() + offsetMs).toISOString();
}

/** The time as digits, for a file's name. */
export const fileStamp = (clock: Clock): string => timestamp(clock).replace(/\D/g, '');
