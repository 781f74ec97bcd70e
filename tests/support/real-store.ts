import { onTestFinished } from 'vitest';
import { freePort } from '../../scripts/doro-process';
import { Site, startSite } from './site';
import { startSmtp } from './smtp';

export const shopAddress = {
  HOLDING_ADDRESS: 'Οδός Αποθήκης 3',
  HOLDING_CITY: 'Αθήνα',
  HOLDING_ZIP: '10557',
  HOLDING_PHONE: '2100000000',
};

/** The settings that make one site's demo store stand in for a real one. */
export function asRealStore({ url, doro }) {
  const token = doro.ctx.secrets.demoStore;
  return {
    BIGCOMMERCE_STORE_HASH: doro.demoStore.hash,
    BIGCOMMERCE_ACCESS_TOKEN: token,
    BIGCOMMERCE_STOREFRONT_TOKEN: token,
    BIGCOMMERCE_API_URL: `${url}/demo-store`,
    BIGCOMMERCE_GRAPHQL_URL: `${url}/demo-store/channels/{channel}/graphql`,
    BIGCOMMERCE_CHANNEL_EL: '2',
    PUBLIC_URL: url,
    SMTP_URL: 'smtp://127.0.0.1:1',
    MAIL_FROM: 'gifts@example.com',
    ...shopAddress,
  };
}

/** A store and a mail server that outlast the sites which use them, as real ones do. */
export async function startRealStore() {
  const [store, smtp] = [await startSite(), await startSmtp()];
  onTestFinished(smtp.close);
  const mail = () => smtp.messages.map(({ recipients: [to], subject, text }) => ({ to, subject, text }));

  /** It has not started. The steps of `steps.ts` work on it. */
  async function newSite(env = {}) {
    const PORT = String(await freePort());
    const own = { PORT, PUBLIC_URL: `http://127.0.0.1:${PORT}`, SMTP_URL: smtp.url };
    const site = new Site({ ...asRealStore(store), ...own, ...env });
    onTestFinished(() => site.remove());
    return Object.assign(site, {
      control: (...call) => store.control(...call),
      async settle() {
        await store.doro.demoStore.settled();
        await site.doro.ctx.jobs.drain();
      },
      async mailTo(address) {
        await site.settle();
        return mail().filter(({ to }) => to === address);
      },
    });
  }

  const writes = async () =>
    (await store.storeCalls()).filter(({ method, path }) => method !== 'GET' && !path.includes('graphql'));
  return { store, mail, writes, newSite };
}
