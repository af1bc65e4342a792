// Paints a board's SVG on a canvas. An SVG that is loaded as an image has neither the page's styles
// nor its fonts, so its shapes get their styles as attributes, and the canvas itself writes the text.

const STYLES = [
  ...['fill', 'fill-opacity', 'opacity'],
  ...['stroke', 'stroke-opacity', 'stroke-width', 'stroke-linecap', 'stroke-linejoin'],
];

/** The wood's own lettering goes down before the pieces, which may cover it, and marks go on top. */
const LAYERS = [
  (element: Element) => element.closest('[data-at], [data-markup]') === null,
  (element: Element) => element.closest('[data-at]') !== null,
  (element: Element) => element.closest('[data-markup]') !== null,
];

/** `svg` must be in the document. The canvas is `width` pixels wide. */
export async function paint(svg: SVGSVGElement, width: number): Promise<HTMLCanvasElement> {
  const box = svg.viewBox.baseVal;
  const scale = width / box.width;
  const canvas = document.createElement('canvas');
  [canvas.width, canvas.height] = [width, Math.round(box.height * scale)];
  const context = canvas.getContext('2d');
  if (!context) throw new Error('This browser gives no canvas');

  const texts = [...svg.querySelectorAll('text')];
  await Promise.all([...new Set(texts.map(fontOf))].map((font) => document.fonts.load(font)));
  const view = new DOMMatrix().scale(scale).translate(-box.x, -box.y);
  for (const inLayer of LAYERS) {
    context.drawImage(await shapes(svg, inLayer, canvas), 0, 0, canvas.width, canvas.height);
    for (const text of texts.filter(inLayer)) write(context, text, view);
  }
  return canvas;
}

async function shapes(
  svg: SVGSVGElement,
  inLayer: (element: Element) => boolean,
  size: { width: number; height: number },
): Promise<HTMLImageElement> {
  const copy = svg.cloneNode(true) as SVGSVGElement;
  const twins = [...copy.querySelectorAll('*')];
  svg.querySelectorAll('*').forEach((element, index) => {
    const twin = twins[index];
    if (!twin || element.closest('defs, clipPath, linearGradient')) return;
    const elsewhere = element instanceof SVGGeometryElement && !inLayer(element);
    if (elsewhere || element instanceof SVGTextElement) return twin.remove();
    const style = getComputedStyle(element);
    for (const name of STYLES) {
      const value = style.getPropertyValue(name);
      if (!value.startsWith('url')) twin.setAttribute(name, value);
    }
    twin.removeAttribute('style');
    twin.setAttribute('transform', String(transformOf(element)));
  });
  copy.setAttribute('width', String(size.width));
  copy.setAttribute('height', String(size.height));

  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  await image.decode();
  return image;
}

function write(context: CanvasRenderingContext2D, text: SVGTextElement, view: DOMMatrix): void {
  let [place, opacity] = [new DOMMatrix(), 1];
  for (let at: Element | null = text; at && at !== text.ownerSVGElement; at = at.parentElement) {
    place = transformOf(at).multiply(place);
    opacity *= Number(getComputedStyle(at).opacity);
  }
  const style = getComputedStyle(text);
  const length = ({ baseVal }: SVGAnimatedLengthList) =>
    baseVal.numberOfItems > 0 ? baseVal.getItem(0).value : 0;
  const words = [text.textContent, length(text.x), length(text.y) + length(text.dy)] as const;

  context.save();
  context.setTransform(view.multiply(place));
  context.globalAlpha = opacity;
  context.font = fontOf(text);
  context.textAlign = 'center';
  context.fillStyle = context.strokeStyle = style.fill;
  context.lineWidth = parseFloat(style.strokeWidth);
  context.lineJoin = 'round';
  context.fillText(...words);
  if (style.stroke !== 'none') context.strokeText(...words);
  context.restore();
}

function fontOf(text: Element): string {
  const { fontWeight, fontSize, fontFamily } = getComputedStyle(text);
  return `${fontWeight} ${fontSize} ${fontFamily}`;
}

/** A style sheet's transform wins over the attribute, which some browsers do not count as style. */
function transformOf(element: Element): DOMMatrix {
  const styled = getComputedStyle(element).transform;
  if (styled !== 'none') return new DOMMatrix(styled);
  const written = element instanceof SVGGraphicsElement && element.transform.baseVal.consolidate();
  return written ? DOMMatrix.fromMatrix(written.matrix) : new DOMMatrix();
}
