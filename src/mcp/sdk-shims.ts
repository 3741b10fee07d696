// The build puts this in place of the SDK's `_shims` export, which loads Ajv at start-up. The SDK needs a validator only
// to check a user's answers to elicitation, and sangi never elicits.

export { default as process } from "node:process";

export class DefaultJsonSchemaValidator {
  getValidator(): never {
    throw new Error("sangi is built without a JSON Schema validator.");
  }
}
