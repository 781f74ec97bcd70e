const openers = ['inTransaction', 'withRegistryLock', 'inSnapshot'];
const outerParts = ['selectFrom', 'db', 'enqueue', 'traits', 'offers'];

/**
 * A transaction's callback is a closure, so types alone cannot keep it from the context around it. On SQLite a query
 * through that context would wait for good; on PostgreSQL it would miss the transaction's own writes.
 */
export const noOuterContext = {
  meta: {
    type: 'problem',
    messages: {
      outer: '`{{name}}` reaches the outer connection or the store. Use what the transaction gives you.',
    },
  },
  create(context) {
    const { sourceCode } = context;
    const reachesOutside = (identifier) => {
      const type = sourceCode.parserServices.getTypeAtLocation(identifier);
      return outerParts.some((part) => type.getProperty(part));
    };
    return {
      [`CallExpression[callee.name=/^(${openers.join('|')})$/] > :function`](callback) {
        for (const { identifier } of sourceCode.getScope(callback).through) {
          if (identifier.parent.type !== 'TSTypeReference' && reachesOutside(identifier))
            context.report({ node: identifier, messageId: 'outer', data: { name: identifier.name } });
        }
      },
    };
  },
};
