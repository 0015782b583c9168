import { Markup } from '../markup';

export const STYLE = new Markup(`
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1c2128; --soft: #57606a; --line: #d8dde3;
  --red: #b3261e; --amber: #8a5a00; --green: #17693a; --blue: #0b5cad; }
@media (prefers-color-scheme: dark) {
  :root { --page: #0f1216; --card: #181d23; --ink: #e6eaef; --soft: #9da8b4; --line: #2f3742;
    --red: #ff8c82; --amber: #e8b54d; --green: #63d08c; --blue: #7ab8ff; }
}
* { box-sizing: border-box; }
body { margin: 0; background: var(--page); color: var(--ink); font: 15px/1.55 system-ui, sans-serif; overflow-wrap: anywhere; }
main { max-width: 60rem; margin: 0 auto; padding: 2rem 1rem 4rem; }
h1 { margin: 0; font-size: 1.6rem; line-height: 1.25; }
h2 { margin: 2.2rem 0 .7rem; font-size: 1.1rem; }
p { margin: .35rem 0; }
code, pre { font: .88em/1.5 ui-monospace, monospace; }
pre { margin: .45rem 0; padding: .55rem .75rem; border: 1px solid var(--line); border-radius: 6px; background: var(--page); white-space: pre-wrap; }
.card { margin: .6rem 0; padding: 1rem 1.2rem; border: 1px solid var(--line); border-radius: 10px; background: var(--card); }
.soft, dt, th { color: var(--soft); }
.red { --hue: var(--red); } .amber { --hue: var(--amber); } .green { --hue: var(--green); }
.blue { --hue: var(--blue); } .grey { --hue: var(--soft); }
.tag { display: inline-block; padding: 0 .6em; border: 1px solid; border-radius: 1em; color: var(--hue); font-size: .8rem; font-weight: 600; white-space: nowrap; }
.head { display: flex; flex-wrap: wrap; gap: 1rem 1.5rem; align-items: center; }
.head > div:last-child { flex: 1 1 14rem; }
.verdict { color: var(--hue); }
.dial { position: relative; flex: none; width: 7rem; height: 7rem; display: grid; place-content: center; text-align: center; line-height: 1.15; }
.dial b { font-size: 2rem; }
.dial svg { position: absolute; inset: 0; fill: none; stroke: var(--line); stroke-width: 8; transform: rotate(-90deg); }
.dial circle + circle { stroke: var(--hue); }
dl { display: grid; grid-template-columns: max-content minmax(0, 1fr); gap: .15rem 1rem; margin: 1rem 0 0; padding-top: 1rem; border-top: 1px solid var(--line); font-size: .9rem; }
dd { margin: 0; }
details.card { border-left: 4px solid var(--hue); }
summary { cursor: pointer; font-weight: 600; }
summary code { margin: 0 .4em; font-size: .95em; }
.case { margin-top: .7rem; padding-top: .5rem; border-top: 1px solid var(--line); }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .8rem .4rem 0; text-align: left; vertical-align: top; }
th { font-size: .8rem; font-weight: 600; white-space: nowrap; }
td { border-top: 1px solid var(--line); }
td:first-child { width: 28%; min-width: 6.5rem; font-weight: 600; }
td:nth-child(2) { width: 1%; }
.matrix { overflow-x: auto; font-size: .9rem; }
.matrix td { width: auto; white-space: nowrap; }
main:has(.matrix) { max-width: 90rem; }
a { color: var(--blue); }
@media (max-width: 36rem) {
  .card:not(.matrix) {
    thead { display: none; }
    tr { display: flex; flex-wrap: wrap; gap: 0 .6rem; padding: .4rem 0; }
    tr + tr { border-top: 1px solid var(--line); }
    td { width: auto; min-width: 0; padding: 0; border: 0; }
    td:last-child { flex-basis: 100%; }
  }
}
ul { margin: 0; padding-left: 1.2rem; }
`);
