import { expect, test } from 'vitest';
import { returnAddress, withReturnAddress } from '#client/lib/routing/return-address';

function afterLogin(address: string): string {
  return returnAddress(withReturnAddress('', address));
}

test('a path on this site comes back whole', () => {
  expect(afterLogin('/registry/abc/add?sort=price-asc&view=list')).toBe(
    '/registry/abc/add?sort=price-asc&view=list',
  );
});

test.each([
  '',
  'https://elsewhere.example',
  '//elsewhere.example',
  '/\\elsewhere.example',
  '/\t/elsewhere.example',
  '/.//elsewhere.example',
  'javascript:void(0)',
  '//',
])('%j leads home', (address) => {
  expect(afterLogin(address)).toBe('/');
});
