<!-- What Qishe is, its version and licence, and whom it thanks. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { IS_POCKET } from '../device/reach.svelte';
  import fontLicence from '../fonts/OFL.txt?url';
  import { MANUAL_PATH } from '../shell/paths';
  import ClubSeal from '../shell/ClubSeal.svelte';
  import { COLLECTIONS, CREDITS } from './credits';
  import { words } from './words';

  const me = club.me ?? club.identify();
</script>

<div class="about">
  <header>
    <ClubSeal size="72px" />
    <div>
      <h1 class="kai">{words().heading}</h1>
      <p class="quiet">
        {#await me}
          {words().version('…')}
        {:then { version }}
          {words().version(version)}
        {:catch}
          {words().noVersion}
        {/await}
      </p>
    </div>
  </header>
  {#each words().story as paragraph (paragraph)}<p>{paragraph}</p>{/each}
  <p class="buttons">
    <a class="button" href={MANUAL_PATH}>{words().manual}</a>
    <a class="button" href="/rules/xiangqi">{words().learn}</a>
  </p>

  <h2 class="kai">{words().licence}</h2>
  <p>{words().terms}</p>

  <h2 class="kai">{words().thanks}</h2>
  <ul class="card">
    {#each CREDITS as { name, role, licence } (name)}
      <li>
        <strong>{name}</strong>
        <span class="quiet">{words().roles[role]} · {licence ?? words().publicDomain}</span>
      </li>
    {/each}
  </ul>
  <p>
    <a href={fontLicence} download={IS_POCKET ? 'OFL.txt' : undefined}>{words().fontLicence}</a>
  </p>
  <p>{words().collectionsHelp}</p>
  <ul class="card">
    {#each COLLECTIONS as { name, role } (name)}
      <li><strong>{name}</strong> <span class="quiet">{words().collections[role]}</span></li>
    {/each}
  </ul>
</div>

<style>
  .about {
    display: grid;
    gap: 14px;
    max-width: 680px;
    margin: 0 auto;
    padding: clamp(20px, 4vw, 44px) 16px 56px;
    line-height: 1.65;
  }

  header {
    display: flex;
    align-items: center;
    gap: 18px;
    margin-bottom: 8px;
  }

  h2 {
    margin-top: 16px;
  }

  ul {
    margin: 0;
    padding: 0 16px;
  }

  li {
    display: grid;
    padding: 10px 0;
  }

  li + li {
    border-top: 1px solid var(--line);
  }

  strong {
    font-weight: 600;
  }
</style>
