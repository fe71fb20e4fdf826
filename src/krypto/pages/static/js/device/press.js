// Typst's web build, with our templates and fonts. `krypto/device/typst.py` calls it.

import { importScript } from "./download.js";

const FULL_DIAGNOSTICS = 3;
const SVG_WITHOUT_SCRIPT = 7;

/**
 * @param {Record<string, string>} scripts
 * @param {Record<string, Uint8Array>} files
 */
export async function loadPress(scripts, files) {
  const [typst, drawing] = await Promise.all(
    ["compiler", "renderer"].map(async (name) => {
      const script = await importScript(scripts[name]);
      await script.default({ module_or_path: files[`${name}.wasm`] });
      return script;
    }),
  );
  const named = (/** @type {string} */ ending) =>
    Object.entries(files).filter(([name]) => name.endsWith(ending));
  const builder = new typst.TypstCompilerBuilder();
  for (const [, font] of named(".ttf")) await builder.add_raw_font(font);
  const compiler = await builder.build();
  for (const [name, template] of named(".typ")) compiler.map_shadow(`/${name}`, template);
  const renderer = await new drawing.TypstRendererBuilder().build();
  /** @type {number[][]} */
  const coverages = named(".ttf").map(([, font]) => typst.get_font_info(font).info[0].coverage);

  /** The renderer draws the pages one below another. @param {Uint8Array} drawn */
  function firstPage(drawn) {
    const session = renderer.session_from_artifact(drawn, "vector");
    const { width_pt: width, height_pt: height } = session.pages_info.page(0);
    const size = `viewBox="0 0 ${width} ${height}" width="${width}" height="${height}"`;
    const svg = renderer.svg_data(session, SVG_WITHOUT_SCRIPT);
    session.free();
    return new TextEncoder().encode(svg.replace(/viewBox=".*?" width=".*?" height=".*?"/, size));
  }

  return {
    /** @param {string} letter */
    hasLetter: (letter) => coverages.some((runs) => covers(runs, letter.codePointAt(0) ?? 0)),

    /** @param {string} template @param {string} data @param {"pdf" | "svg"} format */
    compile(template, data, format) {
      const kind = format === "pdf" ? "pdf" : "vector";
      const made = compiler.compile(`/${template}`, [["data", data]], kind, FULL_DIAGNOSTICS);
      if (!made.result) throw new Error(JSON.stringify(made.diagnostics));
      return format === "pdf" ? made.result : firstPage(made.result);
    },
  };
}

/**
 * @param {number[]} runs How many code points a font lacks, then how many it has, and so on.
 * @param {number} code
 */
function covers(runs, code) {
  let end = 0;
  const place = runs.findIndex((run) => {
    end += run;
    return code < end;
  });
  return place % 2 === 1;
}
