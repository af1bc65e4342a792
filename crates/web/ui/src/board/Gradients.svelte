<!-- The gradients of pieces, stones and shadows, under ids that begin with `id`. -->
<script lang="ts">
  let { id }: { id: string } = $props();

  const LIT = {
    black: ['#6b6a68', '#262524', '#0c0c0c'],
    white: ['#ffffff', '#f3f0e8', '#cdc8ba'],
    'black-disc': ['#413f3d', '#222120', '#141414'],
    'white-disc': ['#ffffff', '#f6f3ea', '#e2ddcf'],
    boxwood: ['#fffaea', '#f9ebc8', '#ebd19c'],
    lacquer: ['#514b44', '#2f2b27', '#1d1a17'],
  };
</script>

<defs>
  {#each Object.entries(LIT) as [name, colours] (name)}
    <radialGradient id="{id}-{name}" cx="0.36" cy="0.3" r="0.78">
      {#each colours as colour, i (i)}
        <stop offset={[0, 0.45, 1][i]} stop-color={colour} />
      {/each}
    </radialGradient>
  {/each}
  <!-- A gradient and not a blur, which a phone would have to redo for every frame of a move. -->
  <radialGradient id="{id}-shadow">
    <stop offset="0.74" stop-color="#1c1002" stop-opacity="0.46" />
    <stop offset="0.87" stop-color="#1c1002" stop-opacity="0.14" />
    <stop offset="1" stop-color="#1c1002" stop-opacity="0" />
  </radialGradient>
  <radialGradient id="{id}-alarm">
    <stop offset="0.55" stop-color="#e3200e" />
    <stop offset="1" stop-color="#e3200e" stop-opacity="0" />
  </radialGradient>
</defs>
