import pino, { type DestinationStream, type Logger } from 'pino';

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

/** Not `pino.destination`, which stops the whole process while a pipe is full, or at exit while the disk is. */
export function createLog(level: string, destination: DestinationStream = process.stdout): Log {
  return pino({ level, redact: secretKeys.flatMap((key) => [key, `*.${key}`, `*.*.${key}`]) }, destination);
}
