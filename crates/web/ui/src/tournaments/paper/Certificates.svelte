<!-- A certificate, a page each, for the players and the teams down to a rank. -->
<script lang="ts">
  import { gameWords } from '../../games/words';
  import { day } from '../../i18n/dates';
  import { clubName } from '../../shell/words';
  import { entrantName, type Field } from '../field';
  import { lastRound } from '../stage';
  import { words } from './words';

  /** A longer name is set smaller. */
  const SHORT_NAME = 12;

  let { field, players, teams }: { field: Field; players: number; teams: number } = $props();
  const w = $derived(words());
  const { tournament } = $derived(field);
  const winners = $derived([
    ...tournament.standings
      .filter((it) => it.rank <= players)
      .map((it) => ({ name: entrantName(it), team: it.team, award: w.place(it.rank) })),
    ...tournament.teams
      .filter((it) => it.rank <= teams)
      .map((it) => ({ name: it.team, team: null, award: w.teamPlace(it.rank) })),
  ]);
</script>

{#each winners as { name, team, award }, index (index)}
  <article>
    <h2>{w.certificate}</h2>
    <div>
      <p class={['name', { long: name.length > SHORT_NAME }]}>{name}</p>
      {#if team}<p class="team">{team}</p>{/if}
    </div>
    <p>{w.citation(tournament.name, gameWords().games[tournament.game])}</p>
    <p class="award">{award}</p>
    <p>{w.closing}</p>
    <p class="issuer">{clubName()}<br />{day(lastRound(tournament)?.published_at ?? Date.now())}</p>
  </article>
{:else}
  <p>{w.nobody}</p>
{/each}

<style>
  article {
    display: flex;
    flex-direction: column;
    justify-content: space-between;
    max-width: 186mm;
    height: 268mm;
    margin: 0 auto;
    padding: 30mm 20mm 22mm;
    border: 2.4mm double #b3372a;
    font-family: 'Kaiti SC', KaiTi, STKaiti, Georgia, 'Noto Serif CJK SC', serif;
    font-size: 18pt;
    line-height: 1.5;
    text-align: center;
    overflow-wrap: anywhere;
    break-inside: avoid;
  }

  h2 {
    color: #b3372a;
    font-size: 44pt;
    letter-spacing: 0.12em;
  }

  .name {
    font-size: 32pt;
    font-weight: 600;
    line-height: 1.3;
  }

  .long {
    font-size: 22pt;
  }

  .team,
  .issuer {
    font-size: 15pt;
  }

  .award {
    color: #b3372a;
    font-size: 36pt;
    font-weight: 600;
    line-height: 1.2;
  }

  .issuer {
    align-self: flex-end;
  }

  @media screen {
    article + article {
      margin-top: 12mm;
    }
  }
</style>
