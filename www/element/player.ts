/**
 * The player's bindings, without their default export. That is a loader which we don't use, and it
 * names a file that isn't there, so a bundler that met it in our package would warn.
 */

export * from "#bindings/jump-player-wasm.js";
