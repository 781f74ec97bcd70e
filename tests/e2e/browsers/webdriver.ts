import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { type Driver, locate, type Target } from './driver';

/** WebDriver's commands, by the names that Firefox gives them. */
export type Command =
  | 'Navigate'
  | 'Back'
  | 'ExecuteScript'
  | 'ElementClick'
  | 'ElementClear'
  | 'ElementSendKeys'
  | 'TakeScreenshot'
  | 'SetWindowRect';

export type Send = <Value>(command: Command, parameters?: Record<string, unknown>) => Promise<Value>;

const notReady = /^Error: (stale element|no such element|element not interactable|element click intercepted)/;

/** Playwright drives only its own builds of Firefox and WebKit, so the system's are driven by WebDriver. */
export function driverOver(send: Send): Omit<Driver, 'errors' | 'close'> {
  const run: Driver['run'] = (script, argument) =>
    send('ExecuteScript', { script: `return (${script})(arguments[0])`, args: [argument ?? null] });

  async function act(target: Target, action: (id: string) => Promise<unknown>): Promise<boolean> {
    // A script fails if its page is being left.
    const element = await run(locate, target).catch(() => null);
    if (!element) return false;
    try {
      // The driver would scroll it to an edge, where a fixed bar may cover it.
      await run((found) => found.scrollIntoView({ block: 'center', behavior: 'instant' }), element);
      await action(Object.values(element)[0]);
      return true;
    } catch (error) {
      if (notReady.test(String(error))) return false;
      throw error;
    }
  }

  return {
    run,
    goto: (url) => send('Navigate', { url }),
    back: () => send('Back'),
    click: (target) => act(target, (id) => send('ElementClick', { id })),
    fill: (target, text) =>
      act(target, async (id) => {
        await send('ElementClear', { id });
        await send('ElementSendKeys', { id, text });
      }),
    screenshot: async () => Buffer.from(await send<string>('TakeScreenshot', { full: false }), 'base64'),
  };
}

export async function stop(child: ChildProcess): Promise<void> {
  if (child.kill()) await once(child, 'exit');
}
