import { existsSync } from 'node:fs';
import { day, second } from '../clock';
import { freeBytes, megabytes } from '../disk';
import type { Mailer } from '../mail/mailer';
import { renderMail } from '../mail/layout';
import type { Platform } from '../platform';

const everyMs = 15 * second;

/** Flags and jobs are rows, which a full disk cannot take. This has its own timer, and mails the operator directly. */
export class DiskWatch {
  private readonly toldAt = new Map<string, number>();
  private timer: NodeJS.Timeout | undefined;
  private checking: Promise<void> | undefined;

  constructor(
    private readonly platform: Platform,
    private readonly mailer: Mailer,
  ) {}

  start(): void {
    this.timer = setInterval(() => void this.check(), everyMs);
    void this.check();
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.checking;
  }

  check(): Promise<void> {
    this.checking ??= this.look()
      .catch((error: unknown) => this.platform.log.error({ err: error }, 'The watch on the disk failed'))
      .finally(() => (this.checking = undefined));
    return this.checking;
  }

  private async look(): Promise<void> {
    const { config, siteUrl, health } = this.platform;
    // With PostgreSQL the folder need not exist.
    const free = existsSync(config.dataDir) ? freeBytes(config.dataDir) : Infinity;
    if (free < config.diskReserveBytes)
      await this.tell(
        "The gift registry's disk is nearly full",
        `The disk of ${config.dataDir}, at ${siteUrl}, has ${megabytes(free)} left. Make room before it is full.`,
      );
    const failure = await health.writeFailure();
    if (failure)
      await this.tell(
        'The gift registry cannot save anything',
        `The database of ${siteUrl} cannot be written, as when its disk is full. Payments are credited once it can. ${failure}`,
      );
  }

  /** Once a day for each subject. A mail that fails is tried again at the next check. */
  private async tell(subject: string, message: string): Promise<void> {
    const { config, clock, log } = this.platform;
    const now = clock.now().getTime();
    if (Math.abs(now - (this.toldAt.get(subject) ?? -Infinity)) < day) return;
    log.error(message);
    const operator = { email: config.operatorEmail, language: 'en' } as const;
    await this.mailer.send(renderMail(this.platform, operator, { subject, blocks: [message] }));
    this.toldAt.set(subject, now);
  }
}
