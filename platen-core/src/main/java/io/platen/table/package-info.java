/** Translates the table of names, positions and types that often comes with a file. */
@NullMarked
package io.platen.table;

import org.jspecify.annotations.NullMarked;
