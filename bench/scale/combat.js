import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import * as cue from 'cueframe';
import { cpuMilliseconds, liveBytes, timeMean, timeOnce } from '../meters.js';
import { figure, median, printTable } from '../report.js';
import { list } from '../workload.js';
import { fight, sequences, tweens } from './saved-scenes.js';

const { checkpoint, checksum, rollback } = cue;
const SCENES = { tweens, 'actors fighting': fight };

export function actors() {
  const { stage, hits } = fight(cue, 1e4);
  const cost = timeMean(() => stage.step(), 600);
  const row = [figure(cost / 1e6), figure(cost / 1e4), figure(hits() / stage.frame)];
  printTable(
    '10,000 actors fighting',
    ['ms per frame', 'ns per actor and frame', 'hits per frame'],
    [row],
  );
}

/** As netcode does it: a checkpoint on every frame, and a rollback of eight. */
function measureSaving(name, makeScene, size) {
  const { stage } = makeScene(cue, size);
  const step = () => stage.step();
  const tick = timeMean(step, 300);
  const [saves, rollbacks] = [[], []];
  for (let round = 0; round < 60; round++) {
    const saved = list(8, () => {
      let point;
      saves.push(timeOnce(() => (point = checkpoint(stage))));
      step();
      return point;
    });
    // The tick after a rollback does part of its work, so the excess of that tick is counted too.
    rollbacks.push(timeOnce(() => (rollback(stage, saved[0]), step())) - tick);
    for (let frame = 1; frame < 8; frame++) step();
  }
  const firstAfter = (ticks) =>
    list(15, () => {
      const fresh = makeScene(cue, size).stage;
      list(ticks, () => fresh.step());
      return timeOnce(() => checkpoint(fresh));
    });
  const times = [saves, rollbacks, firstAfter(1), firstAfter(0)];
  const before = liveBytes();
  const kept = list(50, () => (step(), checkpoint(stage)));
  const bytes = (liveBytes() - before) / kept.length / size;
  const inTicks = times.map((each) => figure(median(each) / tick));
  return [`${figure(size)} ${name}`, figure(tick / 1000), ...inTicks, figure(bytes)];
}

export function saving() {
  const rows = Object.entries(SCENES).flatMap(([name, scene]) =>
    [1e3, 1e4].map((size) => measureSaving(name, scene, size)),
  );
  const head = [
    'scene',
    'tick, µs',
    'checkpoint',
    'rollback',
    'first checkpoint',
    'the same, before any tick',
    'bytes per animation',
  ];
  printTable('Checkpoints and rollbacks, in ticks (aim: at most 10)', head, rows);
}

/** Nanoseconds of processor time, the collector's threads included. */
function cpuOnce(work) {
  const start = cpuMilliseconds();
  work();
  return (cpuMilliseconds() - start) * 1e6;
}

function trackedFight(library, size) {
  const scene = fight(library, size);
  library.track(scene.stage, 'fighters', scene.targets);
  return scene;
}

/** Both on every frame, in processor time. The tick is that of a twin which never saves, timed in the same rounds. */
export function checksums() {
  const scenes = { ...SCENES, 'actors fighting, tracked': trackedFight };
  const rows = Object.entries(scenes).map(([name, makeScene]) => {
    const [{ stage }, twin] = list(2, () => makeScene(cue, 1000));
    const cost = (work) => cpuOnce(() => list(200, () => void work())) / 200;
    const rounds = list(12, () => {
      const tick = cost(() => twin.stage.step());
      return [tick, cost(() => (stage.step(), checkpoint(stage), checksum(stage))) - tick];
    });
    const [tick, both] = [0, 1].map((at) => median(rounds.slice(5).map((round) => round[at])));
    return [`1,000 ${name}`, ...[tick / 1000, both / 1000, both / tick].map(figure)];
  });
  const head = ['scene', 'tick, µs', 'both, µs', 'in ticks'];
  printTable('A checkpoint and a checksum (aim: at most 10 ticks)', head, rows);
}

/** With OTHER_BUILD=path/to/dist/index.js, that build takes turns with this one. The best of nine. */
export async function snapshots() {
  const { OTHER_BUILD } = process.env;
  const other = OTHER_BUILD && (await import(pathToFileURL(resolve(OTHER_BUILD))));
  const rows = Object.entries({ ...SCENES, sequences }).flatMap(([name, makeScene]) => {
    const savers = (other ? [cue, other] : [cue]).map((library) => saverOf(library, makeScene));
    const rounds = list(9, () => savers.map((saveAndOpen) => saveAndOpen()));
    return ['snapshot', 'restore'].map((work) => {
      const [own, others] = savers.map((_, at) =>
        Math.min(...rounds.map((round) => round[at][work])),
      );
      const compared = other ? [figure(others / 1e6), `${figure(others / own)}×`] : [];
      return [`${work}, ${name}`, figure(own / 1e6), ...compared];
    });
  });
  const head = ['work', 'ms', ...(other ? ['other build, ms', 'lead'] : [])];
  printTable('Snapshots of 10,000 animations', head, rows);
}

/** Gives a function that times one snapshot, and its restore into another stage. */
function saverOf(library, makeScene) {
  const [from, into] = list(2, () => {
    const { stage, targets } = makeScene(library, 1e4);
    return { stage, named: Object.fromEntries(targets.map((target, i) => [`t${i}`, target])) };
  });
  return () => {
    for (let frame = 0; frame < 10; frame++) from.stage.step();
    let json;
    const snapshot = cpuOnce(() => (json = library.snapshot(from.stage, from.named)));
    const restore = cpuOnce(() => library.restore(into.stage, json, into.named));
    if (library.checksum(into.stage) !== library.checksum(from.stage))
      throw new Error('The restored stage differs.');
    return { snapshot, restore };
  };
}
