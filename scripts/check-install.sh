#!/usr/bin/env bash
# Installs the package in an empty folder and uses it there: once from a packed file of the
# working tree, and once from a git URL of the last commit.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
tools=$project/node_modules/.bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The lowest TypeScript that the manual claims. It is kept apart, since it has a `tsc` of its own.
lowest_typescript=$(sed -n 's/.*TypeScript \([0-9.]*[0-9]\) or newer.*/\1/p' "$project/docs/install.md")
npm install --no-audit --no-fund --prefer-offline --prefix "$scratch/lowest" "typescript@${lowest_typescript:?}"
lowest_tsc=$scratch/lowest/node_modules/.bin/tsc

# prints PATTERN COMMAND...: the command must succeed, and print the pattern.
prints() {
  local output
  output=$("${@:2}")
  grep -q -- "$1" <<<"$output" && return
  printf '%s\nerror: "%s" did not print "%s".\n' "$output" "${*:2}" "$1" >&2
  return 1
}

install_and_use() {
  echo "Installing from $1"
  cd "$(mktemp -d "$scratch/game-XXXX")"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --no-audit --no-fund --prefer-offline "$1"

  cp -r "$project/examples/duel" "$project"/scripts/consumer/* .
  prints 'A hit one frame late' "$tools/tsx" duel/main.ts "$PWD/duel/fighter.json"
  prints 'attack' node_modules/.bin/cueframe sheet duel/fighter.json
  prints "$(node -p 'require(process.argv[1]).version' "$project/package.json")" \
    node_modules/.bin/cueframe --version
  for page in "$project"/docs/*.md; do
    cmp "$page" "node_modules/cueframe/docs/${page##*/}"
  done

  # No engine is installed, so this also shows that only the adapters need one.
  "$tools/tsc"
  prints "Version $lowest_typescript" "$lowest_tsc" --version
  "$lowest_tsc"
  prints 'x: 100' "$tools/tsx" game.ts
  prints 'frames: 2' node xml.cjs

  # Linked, since installing the engines again would only cost time.
  mkdir -p node_modules/@types
  for engine in pixi.js phaser three @types/three; do
    ln -s "$project/node_modules/$engine" "node_modules/$engine"
  done
  "$tools/tsc" -p tsconfig.engines.json
  # The newest engines' own declarations may need a newer compiler than ours do.
  "$lowest_tsc" -p tsconfig.engines.json --skipLibCheck
}

cd "$project"
npm pack --silent --pack-destination "$scratch" >/dev/null
install_and_use "$scratch"/cueframe-*.tgz
install_and_use "git+file://$project#$(git -C "$project" rev-parse HEAD)"
echo 'Both installs work.'
