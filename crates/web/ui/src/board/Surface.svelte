<!-- The piece of wood under a game, and whatever is painted on it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Box } from './grid';
  import { PALETTES, type Wood } from './look';

  let { id, box, wood, children }: Props = $props();

  interface Props {
    id: string;
    box: Box;
    wood: Wood;
    children: Snippet;
  }

  const FIBRES = 46;

  const rx = $derived(8 + box.width / 100);
  const palette = $derived(PALETTES[wood]);

  /** Nearly parallel lines in a unit square, spaced unevenly but the same every time. */
  const fibres = Array.from({ length: FIBRES }, (_, i) => {
    const x = (i + 0.9 * Math.sin(i * 12.9)) / FIBRES;
    const bend = 0.022 * Math.sin(x * 5 + 1) + 0.004 * Math.sin(i * 3.1);
    return {
      d: `M${x} 0C${x + bend} 0.3 ${x - 1.6 * bend} 0.6 ${x + bend / 2} 1`,
      width: i % 4 === 0 ? 0.012 : 0.0022,
      opacity: i % 4 === 0 ? 0.35 : 0.65 + 0.35 * Math.sin(i * 7.7),
    };
  });
</script>

<linearGradient id="{id}-wood" x2="1" y2="1">
  <stop offset="0" stop-color={palette.light} />
  <stop offset="1" stop-color={palette.dark} />
</linearGradient>
<clipPath id="{id}-slab"><rect {...box} {rx} /></clipPath>

{#each [1, 2, 3] as depth (depth)}
  <rect {...box} {rx} y={box.y + (depth * rx) / 9} fill="#3c280a" opacity={0.3 / depth ** 1.5} />
{/each}
<g clip-path="url(#{id}-slab)">
  <rect {...box} fill="url(#{id}-wood)" />
  <g transform="translate({box.x} {box.y}) scale({box.width} {box.height})" fill="none">
    {#each palette.grain ? fibres : [] as { d, width, opacity } (d)}
      <path
        {d}
        stroke={palette.line}
        stroke-width={width}
        stroke-opacity={opacity * palette.grain}
      />
    {/each}
  </g>
  <g color={palette.line}>{@render children()}</g>
  <rect class="dusk" {...box} />
  <rect
    {...box}
    {rx}
    fill="none"
    stroke={palette.line}
    stroke-opacity="0.22"
    stroke-width={rx / 4}
  />
</g>

<style>
  /* The dark theme dims the wood, and leaves the pieces bright. */
  .dusk {
    fill: #140a00;
    opacity: calc(1 - var(--board-brightness, 1));
  }
</style>
