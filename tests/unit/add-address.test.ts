import { expect, test } from 'vitest';
import { addressOf, wishIn } from '#client/features/catalog/add-address';
import { firstAnswers } from '#client/features/catalog/options';

const wishOf = (query) => wishIn(new URLSearchParams(query));

test.each(['', 'productId=', 'productId=0', 'productId=-1', 'productId=1e3', 'productId=99999999999'])(
  '"%s" names no product',
  (query) => expect(wishOf(query).productId).toBeNull(),
);

test.each([
  ['', 1],
  ['999', 999],
  ['1000', null],
  ['0', null],
  ['1.5', null],
])('the quantity "%s" is read as %s', (typed, quantity) => {
  expect(wishOf(`productId=7&quantity=${typed}`).quantity).toBe(quantity);
});

const values = [{ id: 11, isDefault: true }, { id: 12 }];
const options = [
  { id: 1, type: 'choice', values },
  { id: 2, type: 'checkbox', checkedByDefault: true, values },
  { id: 3, type: 'text', values: [] },
];
const answersTo = (query) => firstAnswers(options, wishOf(query).options);

test('an option that is not sent has its default, and one with an unknown value has no answer', () => {
  expect(answersTo('')).toEqual({ 1: '11', 2: true, 3: '' });
  expect(answersTo('option[1]=99&option[2]=12&option[9]=1')).toEqual({ 1: '', 2: false, 3: '' });
  expect(answersTo('option[1]=12&option[2]=on')).toMatchObject({ 1: '12', 2: true });
});

test('a choice comes back from its address as it was, also where a default was taken off', () => {
  const choice = { productId: 7, quantity: 3, options: [{ optionId: 3, text: 'Ε & Ν = 1?' }] };
  const [, query] = addressOf(choice, [1, 2, 3], 'attempt').split('?');
  expect(wishOf(query)).toMatchObject({ productId: 7, quantity: 3 });
  expect(answersTo(query)).toEqual({ 1: '', 2: false, 3: 'Ε & Ν = 1?' });
});
