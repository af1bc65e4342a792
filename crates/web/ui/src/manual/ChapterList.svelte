<!-- All the chapters, in a column beside the one that is open. -->
<script lang="ts">
  import type { Chapter, Manual } from './manual';
  import { chapterPath } from './paths';
  import { words } from './words';

  let { manual, current }: { manual: Manual; current: Chapter } = $props();
</script>

<nav aria-label={words().chapters}>
  {#each manual.parts as part (part.title)}
    <p class="quiet">{part.title}</p>
    {#each part.chapters as { name, title } (name)}
      <a href={chapterPath(name)} aria-current={name === current.name ? 'page' : undefined}>
        {title}
      </a>
    {/each}
  {/each}
</nav>

<style>
  nav {
    position: sticky;
    top: 12px;
    max-height: calc(100vh - 24px);
    overflow-y: auto;
  }

  p {
    padding: 0 10px 2px;
    font-size: 0.8rem;
    font-weight: 600;
  }

  a + p {
    margin-top: 12px;
  }

  a {
    display: block;
    padding: 3px 10px;
    border-radius: var(--radius-small);
    color: inherit;
    font-size: 0.9rem;
    text-decoration: none;
    outline-offset: -2px;
  }

  @media (hover: hover) {
    a:hover {
      background: var(--well);
    }
  }

  a[aria-current] {
    background: var(--accent-wash);
    color: var(--accent);
    font-weight: 600;
  }
</style>
