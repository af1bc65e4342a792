<!-- The link to a puzzle or a set, at an address that others can reach. -->
<script lang="ts">
  import { club } from '../api/club.svelte';
  import CopyField from '../kit/CopyField.svelte';
  import { invitation } from '../table/invitation';
  import { words } from './words';

  let { path }: { path: string } = $props();
</script>

<p class="quiet">{words().linkHelp}</p>
<CopyField label={words().link} value={invitation(new URL(path, location.origin), club.me).link} />
