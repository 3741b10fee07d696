import { expect, test } from "vitest";
import { HAS_SETS, LEAST_NDCG, scoreSet } from "../support/retrieval.ts";

test.for(Object.entries(LEAST_NDCG))("nDCG@10 on %s is at least %d", async ([set, least], { skip }) => {
  skip(!HAS_SETS, "the retrieval sets are not in ../shared");
  expect((await scoreSet(set)).ndcg).toBeGreaterThanOrEqual(least);
});
