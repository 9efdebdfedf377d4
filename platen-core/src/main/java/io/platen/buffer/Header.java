package io.platen.buffer;

/** The first line of a source that is not a comment. */
public record Header(String source, String text) {}
