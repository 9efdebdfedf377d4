package io.platen.source;

/**
 * A file's size and modification time, which are used to detect a change.
 *
 * @param size the bytes that are stored, before any decompression
 * @param modified in milliseconds from 1970
 */
public record Stamp(long size, long modified) {}
