// Which chapter tells of each page of the app.

/** By the first segments of a path, where `*` is any one, and by its fragment. The first fit counts. */
export const TOPICS = {
  '/r/*#review': 'study',
  '/r/*#analysis': 'study',
  '/r/*#explorer': 'explorer',
  '/analysis#explorer': 'explorer',
  '/classes/*/board': 'teaching',
  '/classes/*/follow': 'teaching',
  '/classes/*/games': 'teaching',
  '/classes/*/wall': 'teaching',
  '/classes/*/homework': 'homework',
  '/classes/*/pupils/*': 'homework',
  '/admin/claim': 'club',
  '/admin/direct': 'direct',
  '/t': 'playing',
  '/hall': 'hall',
  '/friends': 'hall',
  '/people': 'hall',
  '/leaderboard': 'start',
  '/rules': 'rules',
  '/masters': 'masters',
  '/learn': 'lessons',
  '/puzzles': 'puzzles',
  '/p': 'puzzles',
  '/run': 'puzzles',
  '/offline': 'offline',
  '/records': 'library',
  '/r': 'library',
  '/editor': 'library',
  '/dossier': 'search',
  '/collections': 'collections',
  '/print': 'library',
  '/guess': 'repertoire',
  '/study': 'study',
  '/analysis': 'study',
  '/repertoire': 'repertoire',
  '/drill': 'repertoire',
  '/classes': 'classes',
  '/work': 'homework',
  '/admin': 'console',
  '/tournaments': 'tournaments',
  '/login': 'start',
  '/register': 'start',
  '/account': 'start',
  '/about': 'start',
  '/': 'start',
};

function partsOf(address: string) {
  const [path = '', fragment] = address.split('#');
  return { segments: path.replace(/\?.*/, '').split('/').slice(1), fragment };
}

/** There is none for the manual's own pages, or for an address that leads nowhere. */
export function chapterAbout(address: string): string | undefined {
  const page = partsOf(address);
  const fits = ({ segments, fragment = page.fragment }: typeof page) =>
    fragment === page.fragment &&
    segments.every((it, at) => (it === '*' ? page.segments[at] : it === page.segments[at]));
  return Object.entries(TOPICS).find(([pattern]) => fits(partsOf(pattern)))?.[1];
}
