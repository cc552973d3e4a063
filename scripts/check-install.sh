#!/usr/bin/env bash
# Installs the package in an empty folder and uses it there: once from a packed file of the
# working tree, and once from a git URL of the last commit.
set -euo pipefail
project=$(cd "$(dirname "$0")/.." && pwd)
tools=$project/node_modules/.bin
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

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

  # No engine is installed, so this also shows that only the adapters need one.
  "$tools/tsc"
  prints 'x: 100' "$tools/tsx" game.ts

  # Linked, since installing the engines again would only cost time.
  mkdir -p node_modules/@types
  for engine in pixi.js phaser three @types/three; do
    ln -s "$project/node_modules/$engine" "node_modules/$engine"
  done
  "$tools/tsc" -p tsconfig.engines.json
}

cd "$project"
npm pack --silent --pack-destination "$scratch" >/dev/null
install_and_use "$scratch"/cueframe-*.tgz
install_and_use "git+file://$project#$(git -C "$project" rev-parse HEAD)"
echo 'Both installs work.'
