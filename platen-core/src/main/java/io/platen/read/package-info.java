/**
 * The read path put together: from a source, through framing and selection, to rows and objects.
 */
@NullMarked
package io.platen.read;

import org.jspecify.annotations.NullMarked;
