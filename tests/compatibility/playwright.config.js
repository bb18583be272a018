// These need a build of the last release, so `cargo xtask test compatibility` runs them apart.

import config from "../../playwright.config.js";

export default { ...config, testDir: ".", testIgnore: [], outputDir: "../../test-results" };
