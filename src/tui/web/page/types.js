// The types of what passes between the page and the WebAssembly module. This file has no code.

/**
 * The methods of `WebHost` in `../host.rs`.
 * @typedef {object} Host
 * @property {(address: string, earlierPage: string | undefined) => void} open_first_address
 * @property {(address: string) => void} open_address
 * @property {() => string} address
 * @property {(columns: number, rows: number, isTouch: boolean) => void} resize
 * @property {(name: string, hasCtrl: boolean, hasShift: boolean) => boolean} press_key
 * @property {(name: MouseName, column: number, row: number) => boolean} use_mouse
 * @property {(index: number) => void} press_button
 * @property {(text: string) => void} set_prompt_text
 * @property {() => number} max_file_bytes
 * @property {(name: string, bytes: Uint8Array) => void} open_file
 * @property {(text: string) => void} open_pasted_text
 * @property {(milliseconds: number) => void} tick
 * @property {() => boolean} work
 * @property {() => void} keep_edits
 * @property {() => string} frame
 */

/** @typedef {"move" | "press" | "press-other" | "swipe" | "drag" | "release" | "wheel-up" | "wheel-down"} MouseName */

/**
 * Calls the host, and then shows a new frame unless the call returns false.
 * @typedef {(call: (host: Host) => boolean | void) => void} Send
 */

/**
 * Cells that are next to each other and look alike.
 * @typedef {object} Run
 * @property {string[]} symbols
 * @property {number} symbolWidth The columns that each symbol takes.
 * @property {string} color
 * @property {string} background
 * @property {boolean} isBold
 * @property {boolean} isUnderlined
 * @property {boolean} isCrossedOut
 */

/** @typedef {{ label: string, isText: boolean, isSelected: boolean }} ButtonData */
/** @typedef {{ size: string, choices: ButtonData[][], commands: ButtonData[] }} Controls */
/** @typedef {{ question: string, text: string, isSuggested: boolean }} TextField */
/** @typedef {{ kind: string, name: string, text: string }} Task */

/**
 * @typedef {object} Frame
 * @property {Run[][]} rows
 * @property {string} title
 * @property {string} narration
 * @property {string} lang
 * @property {boolean} isDark
 * @property {Controls} controls
 * @property {TextField | null} textField
 * @property {Record<string, string>} words The page's own words, in the present language.
 * @property {number | null} wait The milliseconds until the next frame, if one comes by itself.
 * @property {Task[]} tasks
 */
