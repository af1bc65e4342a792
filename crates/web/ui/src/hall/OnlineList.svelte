<!-- Everyone who is at the club, friends first, with the table that they sit at. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import { Fetched } from '../api/fetched.svelte';
  import { get } from '../api/http';
  import type { Person } from '../api/types';
  import { isBlocked } from '../chat/blocking';
  import { words as chatWords } from '../chat/words';
  import { followFriends, PRESENCE_EVERY_MS } from '../friends/friendship';
  import { words as friendWords } from '../friends/words';
  import { personName, placeName } from '../games/naming';
  import { language } from '../i18n/language.svelte';
  import { words as peopleWords } from '../people/words';
  import { tablePath } from '../shell/paths';
  import { isCrowded, whereabouts, type HallState } from './hall-state';
  import { words } from './words';

  let { view, onperson }: { view: HallState; onperson(person: Person): void } = $props();

  let sought = $state('');

  const found = new Fetched(() => get('/app/hall/people', { query: { name: sought } }));
  const seated = $derived(whereabouts(view.tables));
  const order = $derived(new Intl.Collator(language.current, { numeric: true }));
  const answer = followFriends(PRESENCE_EVERY_MS);
  const friends = $derived(new Map(answer.value?.friends.map((it) => [it.person.id, it])));
  const rank = ({ id, member }: Person) =>
    id === club.user?.id ? 0 : friends.has(id) ? 1 : member ? 2 : 3;
  /** A crowded hall names only some of its people, and a friend must not be among the rest. */
  const unnamed = $derived(
    [...friends.values()]
      .filter(({ online, person }) => online && !view.people.some(({ id }) => id === person.id))
      .map(({ person }) => person),
  );
  const everyone = $derived(isCrowded(view) ? [...view.people, ...unnamed] : view.people);
  const people = $derived(
    [...((sought && found.value) || everyone)].sort(
      (a, b) => rank(a) - rank(b) || order.compare(a.name, b.name),
    ),
  );

  function remark({ id, admin }: Person): string {
    const card = seated.get(id);
    if (id === club.user?.id) return words().you;
    if (isBlocked(id)) return chatWords().blocked;
    return card ? placeName(card) : admin ? peopleWords().roles.admin : '';
  }
</script>

{#if isCrowded(view) || sought}
  <input
    class="field"
    type="search"
    placeholder={words().findByName}
    aria-label={words().findByName}
    bind:value={sought}
    oninput={() => found.refresh()}
  />
{/if}
<ul>
  {#each people as person (person.id)}
    {const friend = $derived(friends.get(person.id))}
    <li>
      <button class="button bare" aria-haspopup="dialog" onclick={() => onperson(person)}>
        <span class={['dot', { seated: seated.has(person.id) }]}></span>
        <span class="name one-line">{personName(person.name)}</span>
        {#if friend}<span class="tag alarm">{friendWords().friend}</span>{/if}
        <span class="remark">{remark(person)}</span>
      </button>
      {#if friend?.table}<a class="button bare" href={tablePath(friend.table)}>
          {words().watch}
        </a>{/if}
    </li>
  {/each}
</ul>

<style>
  input {
    flex: none;
    width: calc(100% - 20px);
    height: 38px;
    margin: 6px 10px 2px;
  }

  ul {
    margin: 0;
    padding: 4px;
    overflow-y: auto;
    list-style: none;
  }

  li {
    display: flex;
  }

  a.button {
    min-height: 0;
    color: var(--accent);
    font-size: 0.875rem;
  }

  button {
    flex: 1;
    gap: 9px;
    min-width: 0;
    outline-offset: -2px;
    font-size: 0.9375rem;
    line-height: 1.45;
  }

  .dot {
    flex: none;
    width: 8px;
    height: 8px;
    border-radius: 50%;
    background: var(--good);
  }

  .seated {
    background: var(--line-strong);
  }

  .name {
    color: var(--ink);
  }

  .remark {
    flex: none;
    margin-left: auto;
    font-size: 0.8125rem;
  }

  @media (hover: hover) {
    button {
      min-height: 32px;
    }
  }
</style>
