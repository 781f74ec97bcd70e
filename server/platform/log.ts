import { type DestinationStream, type Logger, pino } from 'pino';

export type Log = Logger;

const secretKeys = [
  'password',
  'token',
  'authorization',
  'cookie',
  'cartUrl',
  'checkoutUrl',
  'email',
  'phone',
];

export function createLog(level: string, destination?: DestinationStream): Log {
  return pino({ level, redact: secretKeys.flatMap((key) => [key, `*.${key}`, `*.*.${key}`]) }, destination);
}
