package io.platen.apex.job;

import io.platen.apex.block.Finished;
import org.jspecify.annotations.Nullable;

/**
 * What came of one block.
 *
 * @param recordFile the temporary name of its records; null if it has none
 * @param problemFile the same for its problems
 * @param failsFile whether it shows that the order or totals of its file fail
 */
record Part(
    Finished origin,
    long records,
    long problems,
    @Nullable String recordFile,
    @Nullable String problemFile,
    boolean failsFile) {}
