/** Anything that can be completed or explained. */
export interface Entry {
  name: string;
  /** In the notation of the annotations. */
  type?: string;
  help?: string;
  optional?: boolean;
  /** Only a function has these. */
  params?: Entry[];
  returns?: Entry[];
  overloads?: string[];
  /** Called with a colon. */
  isMethod?: boolean;
  /** Beyond those of its type. */
  members?: () => Entry[];
  /** What a string here names, such as "rule" or "sound". */
  names?: string;
  /** Where it is declared, as "mod/file.lua". */
  file?: string;
}

export const paramText = ({ name, optional }: Entry) => name + (optional ? "?" : "");
