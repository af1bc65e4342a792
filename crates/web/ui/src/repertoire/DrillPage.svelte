<script lang="ts">
  let { game }: { game: string } = $props();
</script>

<p>{game}</p>
