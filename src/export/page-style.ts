export const PAGE_STYLE = `
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #15181d; --soft: #5b6470; --rule: #d8dce2; --accent: #1d5bbf; --mark: #dfeaff; }
@media screen and (prefers-color-scheme: dark) {
  :root { --page: #14171c; --card: #1e232b; --ink: #e8ebef; --soft: #9aa4b1; --rule: #343b46; --accent: #8db7ff; --mark: #27395a; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; max-width: 1500px; padding: 14px 20px; background: var(--page); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
.defs { position: absolute; width: 0; height: 0; }
header { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: baseline; margin-bottom: 12px; }
h1 { margin: 0; font-size: 20px; overflow-wrap: anywhere; }
h2 { margin: 0 0 6px; font-size: 22px; }
header p, footer, .count, .legend { margin: 0; color: var(--soft); font-size: 14px; }
button { margin-left: 6px; padding: 5px 12px; border: 1px solid var(--rule); border-radius: 6px; background: var(--card); color: inherit; font: inherit; font-size: 14px; cursor: pointer; }
button:hover, nav a:hover, summary:hover { background: var(--mark); }
kbd { padding: 0 5px; border: 1px solid var(--rule); border-radius: 4px; background: var(--card); font: inherit; }
code { color: var(--accent); font: 13px/1.5 ui-monospace, monospace; overflow-wrap: anywhere; }
section { display: grid; grid-template-columns: minmax(0, 6fr) minmax(0, 5fr); gap: 18px; align-items: start; margin-bottom: 24px; break-inside: avoid; }
section > svg { width: 100%; border: 1px solid var(--rule); border-radius: 10px; background: #fff; }
article, nav { border: 1px solid var(--rule); border-radius: 10px; background: var(--card); }
article { padding: 14px 18px; }
.words p, .walk li { margin: 8px 0; }
.words .line, .walk li { margin: 2px 0; padding-left: 1.6em; text-indent: -1.6em; }
.legend { display: flex; flex-wrap: wrap; gap: 2px 14px; margin: 8px 0; padding-bottom: 10px; border-bottom: 1px solid var(--rule); }
.legend svg { width: 22px; height: 18px; margin-right: 4px; border-radius: 4px; background: #fff; vertical-align: -4px; }
.walk { padding: 0; list-style: none; color: var(--soft); }
.walk .past, .walk .now { color: var(--ink); }
.walk .now, nav a[aria-current] { background: var(--mark); }
.walk, [data-stage], .controls, nav, footer, .walking .whole, .walking .words { display: none; }
.walking .walk, .walking .shown { display: block; }
nav { position: relative; padding: 6px 0; overflow: auto; font-size: 14px; }
nav a, summary { display: block; padding: 2px 10px; overflow: hidden; color: inherit; text-decoration: none; text-overflow: ellipsis; white-space: nowrap; cursor: pointer; }
nav > a { font-weight: 600; }
nav b { display: inline-block; width: 2.6em; padding-right: .7em; color: var(--soft); font-weight: 400; text-align: right; }
summary { color: var(--soft); }
summary::after { content: ' ▸'; }
details[open] summary::after { content: ' ▾'; }
@media screen {
  .live { --height: calc(100vh - 116px); display: grid; grid-template-columns: minmax(0, 1fr) 300px; column-gap: 18px; align-items: start; }
  .live header, .live footer { grid-column: 1 / -1; }
  .live header { flex-wrap: nowrap; white-space: nowrap; }
  .live h1 { overflow: hidden; text-overflow: ellipsis; }
  .live .controls { display: block; margin-left: auto; }
  .live nav, .live footer { display: block; }
  .live footer { margin-top: 12px; }
  .live section { margin: 0; scroll-margin-top: 100vh; grid-template-columns: minmax(0, min(56%, var(--height))) minmax(0, 1fr); }
  .live section:not(.current) { display: none; }
  .live article, .live nav { max-height: var(--height); overflow: auto; }
}
@media screen and (max-width: 1150px) {
  .live { grid-template-columns: minmax(0, 1fr); }
  .live nav { max-height: 220px; margin-top: 14px; }
}
@media screen and (max-width: 720px) {
  section, .live section { grid-template-columns: minmax(0, 1fr); }
  .live header { flex-wrap: wrap; }
  .live .controls { margin-left: -6px; white-space: normal; }
  button { margin-top: 4px; }
  .live article { max-height: none; }
  .live footer { display: none; }
}
`;
