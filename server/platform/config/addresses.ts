import { BlockList, type IPVersion, isIPv6 } from 'node:net';

const versionOf = (address: string): IPVersion => (isIPv6(address) ? 'ipv6' : 'ipv4');

function within(...subnets: string[]): (address: string) => boolean {
  const list = new BlockList();
  for (const [network = '', prefix] of subnets.map((subnet) => subnet.split('/')))
    list.addSubnet(network, Number(prefix), versionOf(network));
  return (address) => list.check(address, versionOf(address));
}

const isLoopbackAddress = within('127.0.0.0/8', '::1/128');

/** Some hosting platforms put their proxies in 100.64.0.0/10, which the internet does not route either. */
const isPrivateAddress = within('10.0.0.0/8', '172.16.0.0/12', '192.168.0.0/16', '100.64.0.0/10', 'fc00::/7');

/** Takes a name or an address, which may be in a URL's brackets. */
export function isLoopback(host: string): boolean {
  return /(^|\.)localhost$/i.test(host) || isLoopbackAddress(host.replace(/^\[(.*)\]$/, '$1'));
}

export const isLocalAddress = (address: string): boolean =>
  isLoopbackAddress(address) || isPrivateAddress(address);

/** Doro serves no TLS, so a live site has a proxy. What its visitor claims about earlier hops is not believed. */
export function isOwnProxy(address: string | undefined, hop: number): boolean {
  return hop === 0 && address !== undefined && isLocalAddress(address);
}
