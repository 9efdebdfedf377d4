/**
 * Translates COBOL copybooks into schemas. Source lines become tokens, tokens become items, items
 * get their places, and each choice among the REDEFINES becomes a record type.
 */
@NullMarked
package io.platen.copybook;

import org.jspecify.annotations.NullMarked;
