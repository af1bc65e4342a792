<!-- The home page's way to the gallery. -->
<script lang="ts">
  import Icon from '../kit/Icon.svelte';
  import { mastersPath } from '../shell/paths';
  import { words } from './words';
</script>

<a class="card advanced" href={mastersPath('xiangqi')}>
  <span class="grow">
    <b class="kai">{words().masters}</b>
    <span class="quiet">{words().mastersHelp}</span>
  </span>
  <Icon name="forward" />
</a>

<style>
  a {
    display: flex;
    align-items: center;
    gap: 12px;
    margin-top: clamp(12px, 2vw, 24px);
    padding: 14px 14px 14px 20px;
    border-left: 4px solid var(--accent);
    box-shadow: var(--shadow);
    color: inherit;
    text-decoration: none;
  }

  a:hover b {
    color: var(--accent);
  }

  b {
    display: block;
    font-size: 1.35rem;
  }
</style>
