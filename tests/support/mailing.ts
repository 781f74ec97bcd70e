import { onTestFinished } from 'vitest';
import { startSite } from './site';
import { startSmtp } from './smtp';
import { bodyOf, openList, signUp } from './steps';

export function confirmationIn(message) {
  return Object.fromEntries(new URL(message.text.match(/http\S+/)[0]).searchParams);
}

/** A list whose site sends through a real SMTP listener, with the owner's own mail already read. */
export async function listWithSmtp({ fields = {}, refuse = undefined, env = {} } = {}) {
  const smtp = await startSmtp({ refuse });
  onTestFinished(smtp.close);
  const site = await startSite({ SMTP_URL: smtp.url, ...env });
  const owner = await signUp(site, { confirmed: false });
  const received = async () => {
    await site.settle();
    return smtp.messages.splice(0);
  };
  bodyOf(await site.anonymous.post('/email-confirmations', confirmationIn((await received())[0])), 204);
  return { site, list: await openList(site, fields, owner), owner, received };
}

export function header(message, name) {
  return message.headerLines.find(({ key }) => key === name)?.line.replace(/^[^:]+:\s*/, '');
}
