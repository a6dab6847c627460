/** ui.css and element.css as one string. The build writes the module. */
declare const css: string;
export default css;
