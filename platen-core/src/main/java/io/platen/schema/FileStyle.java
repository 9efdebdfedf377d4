package io.platen.schema;

import java.nio.charset.Charset;

/**
 * The settings of a schema that concern the whole file.
 *
 * @param countsBytes whether starts and lengths count bytes, not code points
 * @param maxRecordLength in bytes
 * @hidden
 */
public record FileStyle(
    Charset charset,
    boolean countsBytes,
    Framing framing,
    boolean padsShortRecords,
    boolean ignoresExcess,
    int maxRecordLength) {}
