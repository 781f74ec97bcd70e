import useSWR from 'swr';
import { fetchFile } from './request';
import { useSite } from './site';

async function newestSubject(address: string): Promise<string | undefined> {
  const mailbox = await fetchFile('/demo-store/control/mail');
  const { items } = JSON.parse(await mailbox.text()) as { items: { to: string; subject: string }[] };
  return items.filter(({ to }) => to === address).at(-1)?.subject;
}

/** The demo sends no mail but keeps it, so a page can show what has come for an address. */
export function useDemoSubject(address: string): string | undefined {
  return useSWR(useSite()?.isDemo ? `demo-mail ${address}` : null, () => newestSubject(address), {
    refreshInterval: 1000,
    dedupingInterval: 0,
  }).data;
}
