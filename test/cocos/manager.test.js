import { Action, ActionManager, CallFunc, RemoveSelf, cc } from 'cueframe/cocos';
import { beforeEach, expect, test } from 'vitest';
import { Probe, makeNode } from './support.js';

let manager, hero, monster, log;
beforeEach(() => {
  [manager, hero, monster, log] = [new ActionManager(), makeNode(), makeNode(), []];
});

function add(action, target = hero, { tag = Action.INVALID_TAG, flags = 0 } = {}) {
  action.setTag(tag);
  action.setFlags(flags);
  manager.addAction(action, target);
  return action;
}
const run = (...steps) => steps.forEach((seconds) => manager.update(seconds));
const walk = () => cc.moveBy(1, 10, 0);
const note = (text) => CallFunc.create(() => log.push(text));

test('actions step target by target, in the order added', () => {
  add(note('hero 1'));
  add(note('monster'), monster);
  add(note('hero 2'));
  run(0);
  expect(log).toEqual(['hero 1', 'hero 2', 'monster']);
  expect(manager.getNumberOfRunningActions()).toBe(0);
});

test('finishing stops an action, and removing does not', () => {
  add(new Probe('finished', 0, log));
  manager.removeAction(add(new Probe('removed', 1, log)));
  run(0);
  expect(log).toEqual(['finished start', 'removed start', 'finished 1', 'finished stop']);
});

test("tags find and remove the first or all of one target's actions", () => {
  const [first, second] = [7, 7, 7, 8].map((tag) => add(walk(), hero, { tag }));
  add(walk(), monster, { tag: 7 });
  expect(manager.getActionByTag(7, hero)).toBe(first);
  manager.removeActionByTag(7, hero);
  expect(manager.getActionByTag(7, hero)).toBe(second);
  expect(manager.getNumberOfRunningActionsInTargetByTag(hero, 7)).toBe(2);
  manager.removeAllActionsByTag(7, hero);
  expect(manager.getActionByTag(7, hero)).toBeNull();
  expect(manager.getNumberOfRunningActions()).toBe(2);
});

test('flags remove the actions that share any bit', () => {
  for (const flags of [0, 1, 2, 6, 0x8000_0000]) add(walk(), hero, { flags });
  manager.removeActionsByFlags(0, hero);
  expect(manager.getNumberOfRunningActionsInTarget(hero)).toBe(5);
  manager.removeActionsByFlags(0x8000_0002, hero);
  expect(manager.getNumberOfRunningActionsInTarget(hero)).toBe(2);
});

test('pausing is by target, and holds actions added meanwhile', () => {
  manager.addAction(walk(), hero, true);
  add(walk());
  add(walk(), monster);
  run(0, 0.5);
  expect([hero.x, monster.x]).toEqual([0, 5]);
  const paused = manager.pauseAllRunningActions();
  run(0.25);
  manager.resumeTargets(paused);
  run(0.25);
  expect([hero.x, monster.x]).toEqual([0, 7.5]);
  manager.resumeTarget(hero);
  run(9, 0.5);
  expect(hero.x).toBe(10);
});

test('a pause ends with the last action of its target', () => {
  add(walk());
  manager.pauseTarget(hero);
  manager.removeAllActionsFromTarget(hero);
  add(walk());
  run(0, 1);
  expect(hero.x).toBe(10);
});

test('an action added from a callback has its time zero in the same update', () => {
  add(CallFunc.create(() => [hero, monster].forEach((target) => add(walk(), target))));
  run(9, 0.5);
  expect([hero.x, monster.x]).toEqual([5, 5]);
});

test('an action removed from a callback runs no more, and its neighbours are not skipped', () => {
  const earlier = add(walk());
  add(CallFunc.create(() => [earlier, later].forEach((action) => manager.removeAction(action))));
  const later = add(note('later'));
  add(note('last'));
  run(0, 1);
  expect([log, hero.x]).toEqual([['last'], 0]);
});

test('a callback may remove everything and add anew', () => {
  add(CallFunc.create(() => (manager.removeAllActions(), add(note('new')))));
  add(note('old'), monster);
  run(0, 1);
  expect([log, manager.getNumberOfRunningActions()]).toEqual([['new'], 0]);
});

test('a sequence may add itself again from its last callback', () => {
  const again = CallFunc.create(() => (manager.removeAction(lap), add(lap)));
  const lap = add(cc.sequence(walk(), again));
  run(0, 1, 1, 0.5);
  expect([hero.x, manager.getNumberOfRunningActions()]).toEqual([25, 1]);
});

test('an endless repeat that removes itself makes no more passes in that step', () => {
  const quit = CallFunc.create(() => manager.removeAllActionsFromTarget(hero));
  add(cc.sequence(walk(), quit).repeatForever().speed(1));
  run(0, 10.5);
  expect(hero.x).toBe(10);
});

test('an update ends even if each callback adds another', () => {
  const spawnNext = () => add(CallFunc.create(() => (log.push('call'), spawnNext())));
  spawnNext();
  run(0);
  expect([log.length, manager.getNumberOfRunningActions()]).toEqual([100, 1]);
  run(0);
  expect(log).toHaveLength(200);
});

test('an action that throws is removed, after the others have run', () => {
  add(CallFunc.create(() => manager.update(0)));
  add(note('still runs'));
  expect(() => run(0)).toThrow(/cannot be called from one of its own actions/);
  expect([log, manager.getNumberOfRunningActions()]).toEqual([['still runs'], 0]);
});

test.each([
  [true, 0],
  [false, 10],
])('RemoveSelf with cleanup %s leaves the hero at %d', (cleanup, x) => {
  hero.removeFromParent = (flag) => log.push(flag);
  add(cc.sequence(RemoveSelf.create(cleanup), note('after')));
  add(walk());
  run(0, 1);
  expect([log, hero.x]).toEqual([[cleanup, 'after'], x]);
});

test('bad input is refused by name, and changes nothing', () => {
  const running = add(walk());
  expect(() => manager.addAction(running, monster)).toThrow(/already running.*clone/);
  expect(() => manager.addAction(null, hero)).toThrow(/action must be a Cocos action, not null/);
  expect(() => manager.addAction(walk(), null)).toThrow(/target must be an object/);
  expect(() => manager.addAction(walk(), { x: 0 })).toThrow(/MoveBy: the target has no "y"/);
  expect(() => manager.getActionByTag(-1, hero)).toThrow(/INVALID_TAG/);
  expect(() => manager.removeActionByTag(1, null)).toThrow(/target must be an object/);
  expect(() => manager.update(NaN)).toThrow(/not NaN/);
  run(0, 0.5);
  expect([hero.x, manager.getNumberOfRunningActions()]).toEqual([5, 1]);
});
