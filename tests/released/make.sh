#!/usr/bin/env bash
# Makes this folder's fixtures with the released code. Give a folder that holds the released commit and its
# node_modules, or nothing to take the commit from git and install it. It needs PostgreSQL's programs.
set -euo pipefail

export FIXTURES=$(cd "$(dirname "$0")" && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

if [ $# = 1 ]; then
  tar -C "$1" --exclude=./node_modules -c . | tar -C "$work" -x
  ln -s "$(cd "$1" && pwd)/node_modules" "$work/node_modules"
else
  git -C "$FIXTURES/../.." archive 941ced7 | tar -C "$work" -x
  (cd "$work" && npm ci)
fi

cd "$work"
cp "$FIXTURES/populate.ts" tests/contract/populate.test.ts
cp "$FIXTURES/../support/answers.ts" tests/support/
env -u TEST_DATABASE_URL npx vitest run tests/contract/populate.test.ts
scripts/with-postgres.sh npx vitest run tests/contract/populate.test.ts
