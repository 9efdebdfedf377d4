/** Prints the schemas that Platen derives from copybooks, tables and data, for people to edit. */
@NullMarked
package io.platen.draft;

import org.jspecify.annotations.NullMarked;
