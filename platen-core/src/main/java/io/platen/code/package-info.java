/** Compiles a user's Java source. It is given only by configuration, never by a schema or data. */
@NullMarked
package io.platen.code;

import org.jspecify.annotations.NullMarked;
