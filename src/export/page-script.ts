/** Shows one step of the page at a time, and moves by key, button or address. */
export const PAGE_SCRIPT = `
const sections = [...document.querySelectorAll('section')];
const links = [...document.querySelectorAll('nav a')];
const stagesHere = () => [...sections[step].querySelectorAll('.walk li')];
let step = 0;
let stage = -1;

function showStage(index) {
  const stages = stagesHere();
  stage = index < 0 || index >= stages.length ? -1 : index;
  const isShown = (at) => stage >= 0 && at <= stage && stages[at].dataset.branch === stages[stage].dataset.branch;
  sections[step].classList.toggle('walking', stage >= 0);
  for (const shape of sections[step].querySelectorAll('[data-stage]')) shape.classList.toggle('shown', isShown(Number(shape.dataset.stage)));
  stages.forEach((item, at) => { item.className = at === stage ? 'now' : isShown(at) ? 'past' : ''; });
  stages[stage]?.scrollIntoView({ block: 'nearest' });
}

function show(index) {
  showStage(-1);
  step = Math.max(0, Math.min(sections.length - 1, index));
  sections.forEach((section, at) => section.classList.toggle('current', at === step));
  links.forEach((link, at) => link.toggleAttribute('aria-current', at === step));
  for (const run of document.querySelectorAll('nav details')) run.open = run.contains(links[step]);
  const list = document.querySelector('nav');
  list.scrollTop = links[step].offsetTop - list.clientHeight / 2;
  history.replaceState(null, '', '#' + sections[step].id);
}

const isHard = (section) => section.classList.contains('hard');
const nextHard = () => sections.findIndex((section, at) => at > step && (isHard(section) || at === sections.length - 1));
const actions = {
  ArrowRight: () => show(step + 1),
  ArrowLeft: () => show(step - 1),
  ArrowDown: () => showStage(stage + 1),
  ArrowUp: () => showStage(stage < 0 ? stagesHere().length - 1 : stage - 1),
  Escape: () => showStage(-1),
  Home: () => show(0),
  End: () => show(sections.length - 1),
  n: () => show(Math.max(step, nextHard())),
  p: () => show(sections.findLastIndex((section, at) => at < step && isHard(section))),
};
Object.assign(actions, { l: actions.ArrowRight, h: actions.ArrowLeft, j: actions.ArrowDown, k: actions.ArrowUp });

addEventListener('keydown', (event) => {
  if (event.ctrlKey || event.metaKey || event.altKey || !Object.hasOwn(actions, event.key)) return;
  if (/Up|Down/.test(event.key) && stagesHere().length === 0) return;
  event.preventDefault();
  actions[event.key]();
});
for (const button of document.querySelectorAll('button')) button.onclick = actions[button.dataset.key];
links.forEach((link, at) => { link.onclick = () => { show(at); return false; }; });
const showAddressed = () => show(sections.findIndex((section) => '#' + section.id === location.hash));
addEventListener('hashchange', showAddressed);
document.body.className = 'live';
showAddressed();
`;
