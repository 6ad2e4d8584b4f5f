/** What tools/editor_help.lua prints. The classes of tools/annotations.lua say what each field holds. */
declare module "rubble-help" {
  export interface Item {
    name: string;
    type: string;
    optional: boolean;
    help: string;
  }

  export interface AnnotatedFile {
    intro: string[];
    functions: { owner: string; name: string; help: string; params: Item[]; returns: Item[]; overloads: string[] }[];
    types: { name: string; parent?: string; alias?: string; help: string; fields: Item[] }[];
  }

  /** Those of scripts/types by name, and the library's as "lib:steer". */
  const files: Record<string, AnnotatedFile>;
  export default files;
}
