package io.platen.apex.block;

/**
 * Says that a block's records have all gone out. An archive is one block, which says so for each of
 * its members.
 *
 * @param source the name of the file, or of the member
 * @param member which of them it is, from 0
 * @param members how many there are; 1 for a file that is no archive
 * @hidden
 */
public record Finished(Block block, String source, int member, int members) {}
