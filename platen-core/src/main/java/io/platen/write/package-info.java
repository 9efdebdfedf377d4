/** Writes records to streams and to sets of files, in the format of any formatter. */
@NullMarked
package io.platen.write;

import org.jspecify.annotations.NullMarked;
