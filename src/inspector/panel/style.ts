/** The panel's look. It lives in a shadow root, so neither it nor the page restyles the other. */
export const STYLE = `
:host { all: initial; display: block; color-scheme: dark; }
* { box-sizing: border-box; }
.panel {
  --names: 76px; --line: #2b2d47; --dim: #9a9dbd; --gold: #ffd479; --red: #ff7088;
  container-type: inline-size; overflow: hidden; color: #e9eaf6;
  background: var(--cueframe-background, #15162a);
  font: 12px/18px ui-monospace, SFMono-Regular, Menlo, Consolas, monospace;
}
.controls { display: flex; flex-wrap: wrap; gap: 6px; align-items: center; padding: 10px 12px; }
button {
  min-width: 58px; padding: 5px 8px; border: 1px solid #3b3e60; border-radius: 6px;
  background: #23253f; color: inherit; font: inherit; cursor: pointer;
}
button:hover { background: #303357; }
:focus-visible { outline: 2px solid var(--gold); outline-offset: 1px; }
input { flex: 1 1 140px; min-width: 0; margin: 0 6px; touch-action: pan-y pinch-zoom; accent-color: var(--gold); }
.status { min-width: 12ch; margin-left: auto; color: var(--gold); text-align: right; }
.warning { margin: 0; padding: 6px 12px; background: #ffd4791f; color: var(--gold); overflow-wrap: anywhere; }
.warning:empty { padding: 0; }
.chart {
  max-height: 320px; overflow: hidden auto; cursor: col-resize;
  user-select: none; touch-action: pan-y pinch-zoom;
}
.ruler, .lane { display: flex; border-top: 1px solid var(--line); }
.name { flex: 0 0 var(--names); min-width: 0; }
.chart .name {
  padding: 0 4px 0 12px; align-self: center;
  overflow: hidden; text-overflow: ellipsis; white-space: nowrap;
}
.strip { position: relative; flex: 1; min-height: 22px; margin-right: 12px; overflow: hidden; }
.lane .strip { min-height: 48px; padding-top: 4px; }
.row, .marks { position: relative; height: 22px; }
.tick, .bar, .mark, .cursor { position: absolute; white-space: pre; }
.tick { top: 2px; display: flex; justify-content: center; color: var(--dim); font-size: 10px; }
.cursor { top: 0; bottom: 0; background: #ffffff30; pointer-events: none; }
.ruler .cursor { top: auto; height: 4px; background: var(--gold); }
.bar {
  height: 20px; min-width: 2px; overflow: hidden; border-radius: 4px; text-indent: 6px;
  background: hsl(var(--hue) 38% 31%); box-shadow: inset 2px 0 hsl(var(--hue) 75% 68%);
  line-height: 20px;
}
.bar.cancelled, .bar.failed { border-right: 3px solid var(--red); border-radius: 4px 0 0 4px; }
.bar.failed { background: #7a2236; }
.bar.hold { border: 1px dashed var(--gold); background: none; box-shadow: none; color: var(--gold); line-height: 18px; }
.bar.hold.dropped { border-color: var(--dim); color: var(--dim); }
.mark { top: 1px; color: var(--dim); font-size: 11px; text-indent: 13px; }
.mark::before {
  content: ''; position: absolute; top: 5px; left: calc(50% - 4px); width: 8px; height: 8px;
  background: currentColor; rotate: 45deg;
}
.mark.fired, .fired .phrase { color: var(--gold); }
.mark.refused, .refused .phrase, .cancelled .phrase, .failed .phrase { color: var(--red); }
.mark.refused::before { border: 2px solid; border-radius: 50%; background: none; box-sizing: border-box; }
.mark.took, .took .phrase { color: #c9a7ff; }
.mark.took::before { rotate: none; clip-path: polygon(0 0, 100% 50%, 0 100%); }
.mark.frozen { top: -1px; height: 3px; background: #8fe3ff; }
.mark.frozen::before { content: none; }
.notice { margin: 0; padding: 8px 12px; border-top: 1px solid var(--line); color: var(--dim); }
.caption { margin: 0; padding: 4px 12px 2px; border-top: 1px solid var(--line); color: var(--dim); font-size: 11px; }
.log {
  position: relative; height: 144px; margin: 0 0 8px; padding: 0 12px; overflow: hidden auto;
  color: var(--dim); overflow-wrap: anywhere; outline-offset: -2px;
}
.log li { display: flex; gap: 10px; }
.log .now { color: #fff; background: #ffffff12; }
.frame { flex: 0 0 auto; min-width: 4ch; text-align: right; }
@container (max-width: 480px) {
  input { order: 1; flex-basis: 100%; margin: 6px 0 0; }
  .status { flex: 1 1 0; min-width: 0; }
  .log { --names: 52px; height: 180px; padding-left: 6px; font-size: 11px; }
  .log li { gap: 6px; }
}
@media (pointer: coarse) {
  button { min-height: 40px; }
  input { height: 28px; }
}
`;
