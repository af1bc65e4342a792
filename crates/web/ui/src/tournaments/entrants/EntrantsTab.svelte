<!-- The entrants by their starting numbers, the ways to add to them, and the officials. -->
<script lang="ts">
  import { club } from '../../api/club.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import { profilePath } from '../../shell/paths';
  import { entrantName, type Field } from '../field';
  import type { Followed } from '../followed.svelte';
  import Scroller from '../Scroller.svelte';
  import Searched from '../Searched.svelte';
  import { isWide } from '../screen';
  import { takesEntries } from '../stage';
  import { words as shared } from '../words';
  import AddDialog from './AddDialog.svelte';
  import Arbiters from './Arbiters.svelte';
  import ClassEntry from './ClassEntry.svelte';
  import EntrantDialog from './EntrantDialog.svelte';
  import RosterDialog from './RosterDialog.svelte';
  import { words } from './words';

  let { field, followed, onpair }: { field: Field; followed: Followed; onpair(): void } = $props();
  /** A dialog that adds, or the entrant whose dialog it is. */
  let open = $state<'roster' | 'add' | number | null>(null);
  const w = $derived(words());
  const { heads } = $derived(shared());
  const { tournament, inOrder } = $derived(field);
  const { arbiter, entrant: own } = $derived(tournament.you);
  const hasTeamColumn = $derived(isWide.current && field.hasTeams);
  const opened = $derived(inOrder.find((it) => it.entrant === open));
  const taught = $derived(club.user?.teacher || club.user?.admin ? tournament.plan.class : null);
  const onclose = () => (open = null);
</script>

{#if arbiter && takesEntries(tournament)}
  <div class="buttons">
    {#if taught}<ClassEntry id={taught} {field} {followed} />{/if}
    <button
      class={['button', { primary: inOrder.length < 2 && !taught }]}
      onclick={() => (open = 'roster')}
    >
      {w.roster}
    </button>
    <button class="button" onclick={() => (open = 'add')}>{w.add}</button>
    {#if tournament.rounds.length === 0 && inOrder.length >= 2}
      <button class="button primary" onclick={onpair}>{w.toPairing}</button>
    {/if}
  </div>
  {#if tournament.rounds.length > 0}<p class="quiet">{w.lateHelp}</p>{/if}
{/if}
{#if inOrder.length === 0}
  <p class="empty">{arbiter ? w.noneForArbiter : w.none}</p>
{:else}
  <Searched items={inOrder} matches={(it, text) => field.matches(it.number, text)}>
    {#snippet children(shown)}
      <Scroller label={shared().tabs.entrants}>
        <table class="figures">
          <thead>
            <tr>
              <th>{heads.number}</th>
              <th class="words">{heads.name}</th>
              {#if hasTeamColumn}<th class="words">{heads.team}</th>{/if}
              <th>{heads.rating}</th>
              {#if arbiter}<td class="edit"></td>{/if}
            </tr>
          </thead>
          <tbody>
            {#each shown as it (it.entrant)}
              <tr aria-current={it.entrant === own}>
                <td>{it.number}</td>
                <td class="words">
                  {#if it.user}<a href={profilePath(it.user)}>
                      {entrantName(it)}
                    </a>{:else}{entrantName(it)}{/if}
                  {#if it.withdrawn}<span class="tag">
                      {tournament.system === 'arena' ? shared().resting : shared().withdrawn}
                    </span>{/if}
                  {#if !it.confirmed}<span class="tag alarm">{w.unconfirmed}</span>{/if}
                  {#if it.team && !hasTeamColumn}<small class="team">{it.team}</small>{/if}
                  {#if it.byes}<small>
                      {w.sitsOut(shared().list(it.byes.map(({ round }) => String(round))))}
                    </small>{/if}
                </td>
                {#if hasTeamColumn}<td class="words">{it.team}</td>{/if}
                <td>{it.rating}</td>
                {#if arbiter}
                  <td class="edit">
                    <IconButton
                      icon="comment"
                      label={w.edit(entrantName(it))}
                      onclick={() => (open = it.entrant)}
                    />
                  </td>
                {/if}
              </tr>
            {/each}
          </tbody>
        </table>
      </Scroller>
    {/snippet}
  </Searched>
  {#if arbiter && inOrder.some((it) => !it.confirmed)}<p class="quiet">{w.unconfirmedHelp}</p>{/if}
{/if}
<Arbiters {tournament} {followed} />

{#if open === 'roster'}
  <RosterDialog {tournament} {followed} {onclose} />
{:else if open === 'add'}
  <AddDialog {followed} {onclose} />
{:else if opened}
  <EntrantDialog {tournament} {followed} who={opened} {onclose} />
{/if}

<style>
  .figures .edit {
    width: 42px;
    padding: 0;
  }

  thead .edit {
    border: 0;
  }
</style>
