function required(name: string): string {
  const value = process.env[name];
  if (!value) throw new Error(`Set ${name}. docs/partners.md says where it comes from.`);
  return value;
}

export const port = Number(process.env.PORT ?? 4000);
export const ownUrl = `http://127.0.0.1:${port}`;
export const doroUrl = new URL(process.env.DORO_URL ?? 'http://127.0.0.1:3000').origin;
export const partnerId = required('PARTNER_ID');
export const partnerSecret = required('PARTNER_SECRET');
export const webhookSecret = required('WEBHOOK_SECRET');
