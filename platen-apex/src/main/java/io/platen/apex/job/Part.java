package io.platen.apex.job;

import io.platen.apex.block.Finished;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What came of one block.
 *
 * @param recordFiles the temporary names of its records, by their directory within {@code records/}
 * @param problemFile the temporary name of its problems; null if it has none
 * @param failsFile whether it shows that the order or totals of its file fail
 */
record Part(
    Finished origin,
    long records,
    long problems,
    Map<String, String> recordFiles,
    @Nullable String problemFile,
    boolean failsFile) {}
