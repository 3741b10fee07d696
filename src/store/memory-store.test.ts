import { testStore } from "../../test/support/store-suite.ts";
import { createMemoryStore } from "./memory-store.ts";

testStore(async (limits) => createMemoryStore(limits));
