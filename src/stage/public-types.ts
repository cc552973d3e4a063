// `AnyStage`, and all the types that it names. An entry point that takes a stage exports these.
export type { Action } from '../actions/action.js';
export type { ActionFrame, AnimationDispatcher } from '../dispatcher/dispatcher.js';
export type { Outcome } from '../runtime/context.js';
export type { Animation, AnimationState, PlayOptions } from './animation.js';
export type { ListenOptions } from './delivery.js';
export type { StageEvent } from './events.js';
export type { Group, GroupOptions } from './group.js';
export type { Script, ScriptBody } from './script.js';
export type { AnyStage, EmitOptions, Stage, StageOptions } from './stage.js';
