/** A scene as links and attributes hold it. */

export const pack = (scene) => Buffer.from(JSON.stringify(scene)).toString("base64url");
export const unpack = (packed) => JSON.parse(Buffer.from(packed, "base64url"));
