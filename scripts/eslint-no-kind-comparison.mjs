/**
 * A comparison with one kind of gift goes on compiling when a kind is added, and is then wrong in silence. An order's
 * lines have a `kind` with some of the same words, so the two are told apart by their types.
 */
export const noKindComparison = {
  meta: { type: 'problem', messages: { compared: 'Ask the table of kinds what this gift does.' } },
  create(context) {
    const check = (node) => {
      const type = context.sourceCode.parserServices.getTypeAtLocation(node);
      const values = type.isUnion() ? type.types.map(({ value }) => value) : [];
      if (values.includes('product') && values.includes('virtual'))
        context.report({ node, messageId: 'compared' });
    };
    return {
      'BinaryExpression[operator=/^[=!]==$/]'({ left, right }) {
        if (![left, right].some(({ name }) => name === 'undefined')) [left, right].forEach(check);
      },
      SwitchStatement: ({ discriminant }) => check(discriminant),
      'CallExpression[callee.property.name=/^(includes|has)$/] > .arguments': check,
    };
  },
};
