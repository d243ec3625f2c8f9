"""Small drawings, 40 units a side, each showing one part of SVG."""
# ruff: noqa: E501

STOPS = '<stop stop-color="#d55e00"/><stop offset=".4" stop-color="gold"/><stop offset="100%" stop-color="navy"/>'
SQUARE = '<rect x="4" y="4" width="32" height="32" {}/>'
STRIPE = '<rect y="14" width="40" height="12" fill="#56b4e9"/>'


def gradient(kind, settings="", stops=STOPS):
    return f'<{kind}Gradient id="g" {settings}>{stops}</{kind}Gradient>'


VECTORS = {
    "shapes": """<rect x="2" y="2" width="16" height="10" rx="3" fill="teal" stroke="black"/>
        <circle cx="30" cy="8" r="6" fill="hsl(30, 100%, 50%)"/>
        <ellipse cx="25%" cy="20" rx="8" ry="4" fill="rgb(200 0 0)"/>
        <line x1="22" y1="18" x2="38" y2="24" stroke="#00f" stroke-width=".5mm"/>
        <polyline points="2,38 8-28e-9 14,38" fill="none" stroke="green"/>
        <polygon points="22 38 30 26 38 38" color="purple" fill="currentColor"/>""",
    "paths": """<path d="M2 2h10v10H2zm12 0c8 0 8 10 0 10s8 8 12 0zM02 16Q8 26 14 16T26 16"/>
        <path d="M4 30a6 4 30 1012 2A3 3 0 0 1 36 30z" fill="orange" stroke="navy"/>
        <path d="M1.9 39l5.8 0A3 3 0 0 1 7.7 39" stroke="red"/>""",
    "even-odd": '<path d="M20 2 31 38 2 15h36L9 38z" fill-rule="evenodd" stroke="red"/>',
    "strokes": """<g fill="none" stroke="navy" stroke-width="3">
        <path d="M4 12 10 4l6 8" stroke-linecap="round" stroke-linejoin="round"/>
        <path d="M22 12 28 4l6 8" stroke-linecap="square" stroke-linejoin="bevel"/>
        <path d="M4 20h32" stroke-dasharray="5 2 1" stroke-dashoffset="-2"/>
        <path d="M4 26l14 2-14 2" stroke-miterlimit="10"/><path d="M4 36h30" stroke-width="0"/>
        <circle cx="33" cy="33" r="4" fill="gold" paint-order="stroke"/></g>""",
    "transforms": """<g transform="translate(20,20) rotate(30) scale(1 .5)"><rect width="15" height="15"/>
        <rect width="9" height="9" fill="red" transform="skewX(30)matrix(-1 0 0 -1 0 0)"/></g>
        <rect width="8" height="8" fill="green" transform="rotate(45 4 20) skewY(10)"/>
        <rect width="40" height="40" transform="scale(0)"/>""",
    "opacity": STRIPE
    + """<circle cx="10" cy="12" r="7" fill="red" stroke="blue" stroke-width="4" stroke-opacity=".5"/>
        <circle cx="30" cy="12" r="7" fill="red" stroke="blue" stroke-width="4" opacity=".5"/>
        <rect x="4" y="24" width="12" height="12" fill="#00800080" fill-opacity=".8" opacity=".9"/>""",
    "group-opacity": STRIPE
    + '<g opacity=".5"><circle cx="15" cy="20" r="12" fill="red"/><circle cx="25" cy="20" r="12"/></g>',
    "dodge": '<rect width="40" height="40" fill="#036"/>'
    '<linearGradient id="g"><stop stop-color="#fff" stop-opacity="0"/><stop offset="1" stop-color="#fff"/></linearGradient>'
    + SQUARE.format('fill="url(#g)" style="mix-blend-mode:color-dodge"'),
    "burn": '<rect width="40" height="40" fill="#f80"/>'
    + SQUARE.format('fill-opacity=".6" style="mix-blend-mode:color-burn"'),
    "blend": STRIPE + SQUARE.format('fill="orange" style="mix-blend-mode:multiply"'),
    "hidden": STRIPE
    + """<g display="none"><rect width="40" height="40"/></g>
        <g visibility="hidden"><rect width="40" height="9"/><circle r="9" visibility="visible"/></g>""",
    "linear": gradient("linear", 'x2="1" y2="1"')
    + SQUARE.format('fill="url(#g)" transform="rotate(9)"'),
    "radial": gradient("radial", 'fx=".3"') + '<path d="M2 30C2-9 38-9 38 30z" fill="url(#g)"/>',
    "inherited-gradient": gradient("linear")
    + """<radialGradient id="h" xlink:href="#g" gradientUnits="userSpaceOnUse" cx="20" cy="40" r="18"
        gradientTransform="scale(1 .5)"/>"""
    + SQUARE.format("style=\"fill:url('#h');fill-opacity:.7\""),
    "hard-stops": gradient(
        "linear",
        'x1=".2"',
        '<stop stop-color="red"/><stop stop-color="gold"/><stop offset=".5"/><stop offset=".5" stop-color="cyan"/>',
    )
    + SQUARE.format('fill="url(#g)"'),
    "steep-end": gradient(
        "linear", 'x2=".5"', '<stop offset=".995"/><stop offset="1" stop-color="gold"/>'
    )
    + SQUARE.format('fill="url(#g)"'),
    "fading-gradient": STRIPE
    + gradient("linear", stops='<stop stop-color="red"/><stop offset="1" stop-opacity="0"/>')
    + SQUARE.format('fill="url(#g)" opacity=".8"'),
    "gradient-stroke": gradient("linear")
    + f"""<g transform="rotate(20 20 20) scale(.9)">{SQUARE.format('fill="none" stroke="url(#g)" stroke-width="5"')}</g>""",
    "gradient-text": gradient("linear")
    + '<text x="2" y="26" font-size="18" font-weight="bold" fill="url(#g)">Ace</text>',
    "clip": """<clipPath id="c" transform="translate(4)"><circle cx="8" cy="10" r="8" transform="scale(2)"/></clipPath>"""
    + SQUARE.format('clip-path="url(#c)" transform="rotate(5)"'),
    "clip-by-use": """<defs><path id="p" d="M20 2 31 38 2 15h36L9 38z"/></defs>
        <clipPath id="c"><use href="#p" x="2" clip-rule="evenodd"/></clipPath>"""
    + SQUARE.format('clip-path="url(#c)"'),
    "clip-of-circles": '<clipPath id="c"><circle cx="14" cy="20" r="12"/><circle cx="26" cy="20" r="12"/></clipPath>'
    + SQUARE.format('clip-path="url(#c)"'),
    "clip-of-opposed-paths": '<clipPath id="c"><path d="M0 0h26v26H0z"/><path d="M14 14v26h26V14z"/></clipPath>'
    + f'<g clip-path="url(#c)">{SQUARE.format("")}{STRIPE}</g>',
    "viewports": """<svg x="2" y="2" width="36" height="14" viewBox="0 0 10 10" preserveAspectRatio="xMaxYMid">
        <circle cx="50%" cy="5" r="7"/></svg>
        <svg y="20" width="20" height="12" viewBox="5 5 10 10" preserveAspectRatio="xMidYMax slice">
        <circle cx="10" cy="10" r="5" fill="red"/></svg>
        <svg x="28" y="28" width="4" height="4" overflow="visible"><circle r="6" fill="teal"/></svg>""",
    "use": """<defs><g id="a"><circle r="2"/><circle r="4" fill="none" stroke="red"/><circle cx="5" r="1"/></g></defs>
        <symbol id="s" viewBox="0 0 2 2"><circle cx="1" cy="1" r="1.2"/></symbol>
        <use href="#a" x="8" y="8"/><use xlink:href="#a" transform="scale(2)" x="12" y="6"/>
        <use href="#a" x="8" y="20" fill="gold"/><use href="#s" x="20" y="24" width="14" height="14" fill="teal"/>""",
    "css": """<style>/* sky */ rect{fill:red} .a{fill:teal;stroke:black} #b{fill:gold} g>circle{fill:navy!important}</style>
        <rect width="10" height="10" fill="blue"/><rect class="x a" x="14" y="2" width="10" height="10"/>
        <rect id="b" class="a" x="28" y="2" width="10" height="10" style="stroke:red"/>
        <g><circle cx="20" cy="28" r="9" style="fill:red"/></g>""",
    "switch": f"<switch><title>Either</title>{STRIPE}{SQUARE.format('')}</switch>",
    "text": """<g font-size="7"><text x="2" y="8">Zażółć Ωж</text>
        <text x="20" y="17" text-anchor="middle" font-family="Black Ops One">Mid</text>
        <text x="38" y="26" text-anchor="end" font-style="italic" fill="red">  The
          end </text><text x="2" y="36" letter-spacing="1.5" word-spacing="4" font-weight="700">a b c</text></g>""",
    "tspans": """<text x="20" y="9" font-size="7" text-anchor="middle">One <tspan fill="red" font-size="140%">two</tspan>
        <tspan x="20" dy="1.3em">three</tspan><tspan x="6 14 30" y="28">xyz</tspan></text>
        <text y="37" font-size="7" xml:space="preserve">  a   b<tspan dx="3" dy="-2">c</tspan></text>""",
    "baselines": """<g font-size="9"><text y="20" dominant-baseline="middle">Hx</text>
        <text x="13" y="20" dominant-baseline="central">Hx</text>
        <text x="26" y="20" dominant-baseline="hanging">Hx</text></g>""",
    "outlined-text": """<text x="2" y="17" font-size="18" fill="gold" stroke="navy" stroke-width=".6">Ace</text>
        <text x="2" y="36" font-size="18" fill="gold" stroke="navy" stroke-width="2" paint-order="stroke"
        stroke-linejoin="round">Ace</text>""",
}

BLUR = '<filter id="f" x="-.5" y="-.5" width="2" height="2"><feGaussianBlur stdDeviation="1.5"/></filter>'

SHADOW = '<filter id="f" x="-.5" y="-.5" width="2" height="2"><feDropShadow dx="1.5" dy="1" stdDeviation=".8" {}/></filter>'

RASTERS = {
    "shadowed-text": SHADOW.format("")
    + STRIPE
    + '<text x="4" y="26" font-size="18" fill="gold" filter="url(#f)">Ace</text>',
    "shadowed-group": SHADOW.format('style="flood-color:navy" flood-opacity=".6"')
    + """<g transform="rotate(10) scale(2)" style="filter:url(#f)" fill="red">
        <circle cx="8" cy="6" r="4"/><rect x="9" y="7" width="7" height="7" stroke="gold"/></g>""",
    "shadowed-symbol": SHADOW.format("")
    + """<symbol id="a" viewBox="0 0 10 10" filter="url(#f)"><circle cx="5" cy="5" r="3" fill="red"/></symbol>
        <use href="#a" x="4" y="4" width="30" height="30"/>""",
    "shadowed-glass": SHADOW.format("") + SQUARE.format('fill="#f006" filter="url(#f)"'),
    "faded-shadow": SHADOW.format("") + SQUARE.format('fill="red" opacity=".5" filter="url(#f)"'),
    "shadowed-blur": SHADOW.format("")
    + '<g filter="url(#f)"><circle cx="18" cy="18" r="9" fill="red" filter="blur(1px)"/></g>',
    "blur": BLUR
    + STRIPE
    + '<g fill="red" transform="rotate(20) scale(2)"><circle cx="12" cy="6" r="5" filter="url(#f)"/></g>',
    "blended-blur": BLUR
    + STRIPE
    + SQUARE.format('fill="orange" style="filter:url(#f);mix-blend-mode:multiply"'),
    "shadow": SQUARE.format('fill="gold" style="filter:drop-shadow(2px 2px 1px navy)"'),
    "mask": gradient("linear")
    + '<mask id="m"><circle cx="20" cy="20" r="18" fill="url(#g)"/></mask>'
    + STRIPE
    + SQUARE.format('mask="url(#m)"'),
    "pattern": """<pattern id="q" width="8" height="8" patternUnits="userSpaceOnUse"><circle cx="4" cy="4" r="3" fill="teal"/></pattern>
        <pattern id="p" href="#q" patternTransform="translate(2)"/>"""
    + f'<g fill="url(#p)">{SQUARE.format("")}</g>',
    "marker": """<marker id="m" orient="auto" overflow="visible"><path d="M0-2 4 0 0 2z" fill="context-stroke"/></marker>
        <path d="M4 4 28 28" stroke="teal" stroke-width="2" marker-end="url(#m)"/>""",
    "repeating-gradient": gradient("linear", 'x2=".4" spreadMethod="reflect"')
    + SQUARE.format('fill="url(#g)"'),
    "clip-by-text": '<clipPath id="c"><text x="4" y="32" font-size="34">Hi</text></clipPath>'
    + SQUARE.format('clip-path="url(#c)"'),
    "clip-in-object-units": '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle r="1"/></clipPath>'
    + SQUARE.format('clip-path="url(#c)"'),
    "text-on-path": """<path id="p" d="M4 34Q10 4 38 8" fill="none"/>
        <text font-size="9" font-family="Fira Sans Black"><textPath href="#p">Curved</textPath></text>""",
    "blur-used-twice": BLUR
    + """<defs><circle id="a" r="5" filter="url(#f)"/></defs>
        <use href="#a" x="9" y="9"/><use href="#a" transform="translate(26 26) scale(2)" fill="red"/>""",
}

INKSCAPE = """<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Laid out as Inkscape saves a drawing -->
<svg width="40mm" height="40mm" viewBox="10 10 40 40" version="1.1" id="svg5" xml:space="preserve"
   inkscape:version="1.3" sodipodi:docname="lantern.svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd"
   xmlns:xlink="http://www.w3.org/1999/xlink" xmlns="http://www.w3.org/2000/svg"
   xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
  <sodipodi:namedview id="namedview7" pagecolor="#ffffff"><inkscape:grid id="grid1"/></sodipodi:namedview>
  <metadata><rdf:RDF/></metadata>
  <defs id="defs2">
    <inkscape:path-effect effect="spiro" id="path-effect1"/>
    <style>.lit{fill:#f0e442}</style>
    <linearGradient id="swatch" inkscape:collect="always">
      <stop style="stop-color:#ff6600;stop-opacity:1;" offset="0"/>
      <stop style="stop-color:#ff6600;stop-opacity:0;" offset="1"/>
    </linearGradient>
    <radialGradient xlink:href="#swatch" id="glow" cx="30" cy="30" fx="30" fy="30" r="18"
       gradientTransform="matrix(1,0,0,0.9,0,3)" gradientUnits="userSpaceOnUse"/>
    <filter inkscape:collect="always" style="color-interpolation-filters:sRGB" id="soft"
       x="-0.3" y="-0.3" width="1.6" height="1.6"><feGaussianBlur stdDeviation="0.8"/></filter>
    <mask maskUnits="userSpaceOnUse" id="half"><circle cx="42" cy="18" r="7" style="fill:#b0b0b0"/></mask>
  </defs>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1" style="display:inline;opacity:0.9">
    <circle cx="30" cy="30" r="18" style="fill:url(#glow);fill-opacity:1;stroke:none;stroke-width:0.264583"/>
    <path sodipodi:type="star" d="m 14,14 8,1 -3,8 z" class="lit" style="filter:url(#soft);mix-blend-mode:normal"/>
    <image width="16" height="12" x="34" y="12" preserveAspectRatio="none" mask="url(#half)" xlink:href="photo.jpg"/>
    <image width="12" height="9" x="12" y="26" xlink:href="photo.jpg"/>
    <image width="16" height="12" x="30" y="26" style="image-rendering:optimizeQuality"
       xlink:href="data:image/png;base64,EMBEDDED"/>
    <path d="M 12,40 H 48" style="color:#000000;font-style:normal;font-variant:normal;font-stretch:normal;
      font-size:medium;line-height:normal;font-family:sans-serif;font-variant-ligatures:normal;
      font-variant-position:normal;font-variant-caps:normal;font-variant-numeric:normal;
      font-variant-alternates:normal;font-variant-east-asian:normal;font-feature-settings:normal;
      font-variation-settings:normal;text-indent:0;text-align:start;text-decoration:none;
      text-decoration-line:none;text-decoration-style:solid;text-decoration-color:#000000;
      letter-spacing:normal;word-spacing:normal;text-transform:none;writing-mode:lr-tb;direction:ltr;
      text-orientation:mixed;dominant-baseline:auto;baseline-shift:baseline;text-anchor:start;
      white-space:normal;shape-padding:0;shape-margin:0;inline-size:0;clip-rule:nonzero;overflow:visible;
      visibility:visible;isolation:auto;color-interpolation:sRGB;color-interpolation-filters:linearRGB;
      solid-color:#000000;solid-opacity:1;vector-effect:none;fill:none;stroke:#56b4e9;stroke-width:1px;
      stroke-dasharray:none;stroke-dashoffset:0;marker:none;paint-order:normal;color-rendering:auto;
      image-rendering:auto;shape-rendering:auto;text-rendering:auto;enable-background:accumulate;
      stop-color:#000000;-inkscape-stroke:none"/>
    <text x="14" y="47" style="font-size:6px;font-family:'Fira Sans';-inkscape-font-specification:'Fira Sans';
      fill:#ffffff"><tspan sodipodi:role="line" x="14" y="47">Open late</tspan></text>
  </g>
</svg>
"""
