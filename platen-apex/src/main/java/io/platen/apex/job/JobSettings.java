package io.platen.apex.job;

import io.platen.format.FormatterProvider;
import io.platen.schema.Schema;
import java.net.URI;

/**
 * What a {@link Job} is to do.
 *
 * @param output the directory for the results
 * @param extension of the files of records, such as {@code csv}
 * @param blockSize in bytes; with 0, one that gives each partition several blocks
 */
public record JobSettings(
    Schema schema,
    FormatterProvider format,
    String extension,
    URI output,
    int partitions,
    long blockSize) {}
