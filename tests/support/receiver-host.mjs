// Loaded into a test's server. A live site calls only public addresses, so this leads one made-up name to loopback.
import { Agent } from 'node:https';
import { connect } from 'node:net';

const { createConnection } = Agent.prototype;
Agent.prototype.createConnection = function (options, ...rest) {
  if (options.host === 'receiver.test') return connect(Number(options.port), '127.0.0.1');
  return createConnection.call(this, options, ...rest);
};
