/**
 * Proposes a schema for a file that came without one. It reads the file three times: for its record
 * types, for its columns, and for each column's values.
 */
@NullMarked
package io.platen.guess;

import org.jspecify.annotations.NullMarked;
