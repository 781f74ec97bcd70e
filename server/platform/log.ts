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

/** The log may share the disk that has filled up, and a line that cannot be written must not end the server. */
const standardOutput = (): DestinationStream =>
  pino.destination({ sync: true, maxLength: 2 ** 20 }).on('error', () => undefined);

export function createLog(level: string, destination = standardOutput()): Log {
  return pino({ level, redact: secretKeys.flatMap((key) => [key, `*.${key}`, `*.*.${key}`]) }, destination);
}
