/** Line drawings, 16 units a side. */
const PATHS = {
  ship: "M8 1.5L13 14l-5-3-5 3z",
  menu: "M2.5 4h11M2.5 8h11M2.5 12h11",
  pause: "M5.5 3v10M10.5 3v10",
  workshop: "M2 5h7M12 5h2M2 11h2M7 11h7M9 3h3v4H9zM4 9h3v4H4z",
  edit: "M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9 3L7 13",
  files: "M2 3.5h4.5l1.5 2h6V13H2z",
  share: "M8 10V2M5 5l3-3 3 3M3 8.5V14h10V8.5",
  keep: "M4 2h8v12l-4-3-4 3z",
  fullScreen: "M2 6V2h4M10 2h4v4M14 10v4h-4M6 14H2v-4",
  about: "M8 1.5a6.5 6.5 0 100 13 6.5 6.5 0 000-13M8 7.5V11M8 5v.1",
  close: "M4 4l8 8M12 4l-8 8",
  arrow: "M3 10.5l5-5 5 5",
};
const SVG = "http://www.w3.org/2000/svg";

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  const drawing = document.createElementNS(SVG, "svg");
  drawing.setAttribute("viewBox", "0 0 16 16");
  drawing.setAttribute("class", "icon");
  drawing.setAttribute("aria-hidden", "true");
  drawing.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", PATHS[name]);
  return drawing;
}
