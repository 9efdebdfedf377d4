package io.platen.source;

/**
 * What a file system says of a file, by which a change is noticed.
 *
 * @param size the bytes that are stored, before any decompression
 * @param modified in milliseconds from 1970
 */
public record Stamp(long size, long modified) {}
