<!-- The comment on the position that is shown. -->
<script lang="ts">
  let { text }: { text: string | null } = $props();
</script>

{#if text}<p>{text}</p>{/if}

<style>
  p {
    padding-left: 0.5em;
    border-left: 3px solid var(--line-strong);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
</style>
