import { expect, onTestFinished, test } from 'vitest';
import { PermanentJobError } from '#server/platform/jobs/errors';
import { createSmtpMailer } from '#server/platform/mail/smtp';
import { startSmtp } from '../support/smtp';

const isAddressBad = {
  '550 5.1.1 User unknown in relay recipient table': true,
  '552 5.2.2 Mailbox full': true,
  '550 <sender@example.com> No such user': true,
  '554 5.7.1 Access denied': false,
  '553 5.1.8 Domain not found': false,
  '550 relay not permitted': false,
  '530 Log in first': false,
  '451 4.3.0 Try later': false,
};

test('only a refusal of the address is final; one that our mail settings cause is tried again', async () => {
  const replies = Object.keys(isAddressBad);
  const smtp = await startSmtp({ refuse: (address) => replies[parseInt(address)] });
  const mailer = createSmtpMailer(smtp.url, { name: 'Shop', address: 'shop@example.com' });
  onTestFinished(() => {
    mailer.close();
    return smtp.close();
  });
  const outcomes = replies.map(async (reply, index) => {
    const error = await mailer
      .send({ to: `${index}@example.com`, subject: 's', text: 't', html: 't' })
      .catch((thrown) => thrown);
    expect(error.message).toContain(reply);
    return [reply, error instanceof PermanentJobError];
  });
  expect(Object.fromEntries(await Promise.all(outcomes))).toEqual(isAddressBad);
});
