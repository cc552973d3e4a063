import type { ListedRun } from '../runtime/context.js';
import { inPlayOrder } from '../runtime/play-order.js';

export interface Following extends ListedRun {
  /** Its scope's, which an animation lets go of when it ends. */
  readonly target: object;
  readonly leader: object;
}

/**
 * Puts each follower after those that move its leader, and otherwise in the order started. In a
 * circle, the one that was started first goes last.
 */
export function leadersFirst<Follower extends Following>(followers: Follower[]): Follower[] {
  const unvisited = new Map<object, Follower[]>();
  for (const follower of inPlayOrder(followers).reverse()) {
    const { target } = follower;
    const movers = unvisited.get(target);
    if (movers) movers.push(follower);
    else unvisited.set(target, [follower]);
  }
  const sorted: Follower[] = [];
  const visited = new Set<Follower>();
  // A list in place of a call stack, which a snake of ten thousand segments would overflow.
  const path: Follower[] = [];
  const visit = (follower: Follower): void => {
    if (!visited.has(follower)) path.push(follower);
    visited.add(follower);
  };
  for (const follower of followers.reverse()) {
    for (visit(follower); path.length > 0;) {
      const mover = unvisited.get(path.at(-1)!.leader)?.pop();
      if (mover) visit(mover);
      else sorted.push(path.pop()!);
    }
  }
  return sorted;
}
