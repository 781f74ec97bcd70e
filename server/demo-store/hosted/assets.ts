export const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">
<rect width="32" height="32" rx="8" fill="#e9c46a"/>
<path d="M9 12h14l1 13H8zM12.5 15v-4.5a3.5 3.5 0 0 1 7 0V15" fill="none" stroke="#2f4230"
stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/></svg>`;

export const THEME_SCRIPT = `
const late = document.querySelector('#checkout-app > template');
if (late) setTimeout(() => late.parentNode.replaceChildren(late.content), 100);

for (const button of document.querySelectorAll('[data-quick-view]'))
  button.addEventListener('click', async () => {
    const reply = await fetch(button.dataset.quickView);
    if (!reply.ok) return;
    document.querySelector('#quick-view').innerHTML = await reply.text();
    document.querySelector('dialog').showModal();
  });
`;

export const STYLESHEET = `
:root {
  --paper: #f7f2e8; --card: #fffdf8; --ink: #26291f; --muted: #62644f; --rule: #e4dcc9; --edge: #8c8a76;
  --olive: #3d5a3f; --deep-olive: #2f4230; --straw: #f8e9bd; --problem: #a52a1d;
}
* { box-sizing: border-box; margin: 0; }
body { background: var(--paper); color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1, h2, .brand { font-family: Georgia, 'Noto Serif', serif; font-weight: 600; line-height: 1.25; }
h1 { font-size: clamp(1.5rem, 5vw, 2rem); }
h2 { font-size: 1.2rem; }
a { color: var(--olive); text-underline-offset: 0.2em; }
pre { margin-top: 1rem; font: inherit; white-space: pre-wrap; }
:focus-visible { outline: 3px solid var(--deep-olive); outline-offset: 2px; }

.brand { display: flex; gap: 0.65rem; align-items: center; justify-content: center; padding: 0.9rem;
  background: var(--deep-olive); color: var(--card); font-size: 1.3rem; }
.demo-note { padding: 0.5rem 1rem; background: var(--straw); font-size: 0.9rem; text-align: center; text-wrap: balance; }
.page, .columns { display: grid; grid-template-columns: minmax(0, 1fr); gap: 1rem; align-items: start; }
.page { margin: 0 auto; padding: 1.5rem 1rem 3rem; }
.narrow { max-width: 40rem; }
.wide { max-width: 64rem; }
.card { padding: 1.25rem 1rem; border: 1px solid var(--rule); border-radius: 0.75rem; background: var(--card); }
.card-heading { display: flex; flex-wrap: wrap; column-gap: 1rem; align-items: center; justify-content: space-between; }
.card-heading a { margin: -0.7rem 0; padding: 0.7rem 0; font-size: 0.9rem; }
.notice { padding-block: 2rem; text-align: center; text-wrap: balance; }
.continueButtonContainer { margin-top: -1rem; }
.notice h1 { margin-bottom: 0.75rem; }
.hint { color: var(--muted); font-size: 0.875rem; font-weight: 400; }
.problem { color: var(--problem); font-size: 0.875rem; font-weight: 600; }
.delivery { margin-bottom: 1.25rem; padding-bottom: 1.25rem; border-bottom: 1px solid var(--rule); }
.delivery h2 { margin-bottom: 0.5rem; }

.lines { padding: 0; list-style: none; }
.line { display: grid; grid-template-columns: auto minmax(0, 1fr) auto; gap: 0.75rem; padding: 1rem 0;
  border-bottom: 1px solid var(--rule); }
.lines:first-child .line:first-child { padding-top: 0; }
.line img { border-radius: 0.5rem; background: var(--paper); }
.line-name { font-weight: 600; line-height: 1.3; }
.amount, dd { font-variant-numeric: tabular-nums; white-space: nowrap; }
.amount { line-height: 1.3; }
.line-controls { display: flex; flex-wrap: wrap; grid-column: 1 / -1; gap: 0.5rem; }
.line-controls input { width: 4rem; padding-inline: 0.5rem 0.25rem; }
.totals { display: grid; gap: 0.35rem; margin-top: 1rem; }
.totals div { display: flex; gap: 1rem; justify-content: space-between; }
.total { font-size: 1.2rem; font-weight: 700; }
.codes { margin-top: 1rem; border-top: 1px solid var(--rule); }

input, textarea, select, button { font: inherit; color: inherit; }
input, textarea, select { width: 100%; min-width: 0; min-height: 2.75rem; padding: 0.5rem 0.75rem;
  border: 1px solid var(--edge); border-radius: 0.5rem; background: #fff; }
textarea { resize: vertical; }
input:focus-visible, textarea:focus-visible { outline-offset: -1px; }
[aria-invalid='true'] { border: 2px solid var(--problem); outline-color: var(--problem); }
label, legend { padding: 0; font-size: 0.95rem; font-weight: 600; }
.field { display: grid; gap: 0.3rem; margin-top: 1rem; }
.entry { display: flex; gap: 0.5rem; }
.entry button { min-width: 8.5rem; }
fieldset { min-width: 0; margin-top: 1rem; padding: 0; border: 0; }
.choice { position: relative; display: grid; grid-template-columns: auto 1fr; column-gap: 0.75rem; align-items: center;
  margin-top: 0.5rem; padding: 0.65rem 0.85rem; border: 1px solid var(--rule); border-radius: 0.5rem; }
.choice:has(:checked) { border-color: var(--olive); background: #f1f4ea; }
.choice input { z-index: 1; grid-row: span 2; width: 1.5rem; height: 1.5rem; min-height: 0; accent-color: var(--olive); }
.tick { margin-top: 1rem; }
.tick input { grid-row: auto; }
.choice label::after { content: ''; position: absolute; inset: 0; cursor: pointer; }
button { flex: none; min-height: 2.75rem; padding: 0.5rem 0.9rem; border-radius: 0.5rem; cursor: pointer; }
.button { display: block; width: 100%; margin-top: 1.25rem; padding: 0.85rem 1rem; border: 0; border-radius: 0.5rem;
  background: var(--olive); color: #fff; font-weight: 600; text-align: center; text-decoration: none; }
.button:hover { background: var(--deep-olive); }
.form-action .button:not(.button--primary) { margin-top: 0.75rem; border: 1px solid var(--olive); background: none;
  color: var(--olive); }
.button--primary { cursor: pointer; }
.quiet { border: 1px solid var(--olive); background: none; color: var(--olive); font-weight: 600; }
.quiet:hover { background: var(--paper); }
.plain { margin-left: auto; padding-inline: 0; border: 0; background: none; color: var(--muted);
  text-decoration: underline; text-underline-offset: 0.2em; }

.product > img { justify-self: center; width: min(100%, 12rem); height: auto; }
.product .total { margin-block: 0.5rem; }
.related { display: grid; grid-template-columns: repeat(auto-fit, minmax(9.5rem, 1fr)); gap: 1rem; padding: 0; }
.related .card { display: grid; grid-template-rows: auto 1fr auto; gap: 0.75rem; padding: 1rem; justify-items: center;
  text-align: center; }
dialog.card { width: 48rem; margin: auto; color: inherit; }
dialog .plain { display: block; }
dialog::backdrop { background: #26291f99; }

@media (max-width: 22rem) {
  .line { grid-template-columns: minmax(0, 1fr) auto; }
  .line img { display: none; }
  .entry { flex-wrap: wrap; }
}
@media (min-width: 52rem) {
  .page { gap: 1.25rem; padding-top: 2.5rem; }
  .card { padding: 1.75rem; }
  .columns { grid-template-columns: repeat(2, minmax(0, 1fr)); gap: 1.5rem; }
  .line-controls { grid-column: 2 / -1; }
  .product > img { width: min(100%, 20rem); }
}
`;
