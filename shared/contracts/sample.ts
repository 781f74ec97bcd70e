/** What the operations' examples have in common. */
export const sample = {
  registryId: 'b4076cm8gnbd863mg4hydq',
  itemId: 'x2m9k0t7c5ewr1v8hq3nza',
  email: 'owner@example.com',
  password: 'a long phrase of your own',
  code: 'the-code-in-the-mailed-link',
};
